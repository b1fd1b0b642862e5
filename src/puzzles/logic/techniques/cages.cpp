#include <algorithm>

#include "puzzles/logic/cage_support.hpp"
#include "puzzles/logic/cite.hpp"
#include "puzzles/logic/describe.hpp"
#include "puzzles/logic/digit_sets.hpp"
#include "puzzles/logic/techniques/finders.hpp"

namespace cagepress::logic {
namespace {

void explain_cage(Step& step, const Board& board, int cage, bool by_candidates) {
  cite_clue(step, board, cage);
  if (by_candidates) {
    for (const Cell cell : board.cage(cage).cells) rely_on_candidates(step, board, cell);
  }
  step.facts = describe_cage(board, cage, board.position(), by_candidates);
}

void report_broken_cage(const Board& board, int cage, Findings& out) {
  out.contradict([&](DeadEnd& end) {
    end.contradiction = {.form = Contradiction::Form::broken_cage, .cage = cage};
    end.reason.technique = Technique::sharing;
    explain_cage(end.reason, board, cage, true);
  });
}

/// What the clue allows in the open cells of a Killer cage or Kakuro run.
Digits allowed_without_repeats(const Board& board, const Cage& cage, int open) {
  Digits barred = Digits::up_to(9) - board.all_digits();
  std::int64_t left = cage.target;
  for (const Cell cell : cage.cells) {
    if (board.is_open(cell)) continue;
    barred |= board.at(cell);
    left -= board.placed(cell);
  }
  Digits allowed;
  for (const Digits set : sets_adding_to(open, static_cast<int>(std::min<std::int64_t>(left, 99)))) {
    allowed |= set.meets(barred) ? Digits{} : set;
  }
  return allowed;
}

/// For a cage too large to fill: a digit must leave a sum that the other cells can reach, or divide the product.
Digits allowed_by_bounds(const Board& board, const Cage& cage, int open) {
  const Goal goal = goal_of(cage, board.position());
  Digits allowed;
  for (const Digit digit : board.all_digits()) {
    const int left = goal.sum.value_or(0) - digit;
    const bool adds = left >= open - 1 && left <= (open - 1) * board.all_digits().size();
    if (adds || (goal.product != 0 && goal.product % digit == 0)) allowed.add(digit);
  }
  return allowed;
}

/// Totals, strictly, ignores a Calcudoku cage's shape. Where sharing would rule a shapeless combination out anyway,
/// as it would 2 + 2 in one row, it is left out from the start, as a person would leave it.
Digits allowed_with_repeats(const Board& board, int cage, int open, bool heed_shape, Findings& out) {
  if (heed_shape && can_narrow(board, cage)) {
    const std::vector<Cell>& cells = board.cage(cage).cells;
    Filling digits{};
    for (std::size_t i = 0; i < cells.size(); ++i) {
      digits[i] = board.is_open(cells[i]) ? board.all_digits() : board.at(cells[i]);
    }
    narrow_cage(board, cage, digits, out.work);
    Digits allowed;
    for (std::size_t i = 0; i < cells.size(); ++i) allowed |= board.is_open(cells[i]) ? digits[i] : Digits{};
    return allowed;
  }
  std::optional<Tally> tally = tally_of(board, cage, board.position());
  if (!tally) return allowed_by_bounds(board, board.cage(cage), open);
  if (heed_shape) {
    *tally = unmarked(board, cage, *tally, board.position());
  } else {
    tally->distinct = false;
    tally->sees = {};
    for (int i = 0; i < tally->size; ++i) {
      if (board.is_open(tally->cells[i])) tally->digits[i] = board.all_digits();
    }
  }
  const Filling supported = support(*tally, out.work).value_or(Filling{});
  Digits allowed;
  for (int i = 0; i < tally->size; ++i) {
    if (board.is_open(tally->cells[i])) allowed |= supported[i];
  }
  return allowed;
}

/// Whether the clue leaves only one digit for the cage's last open cell.
bool names_last_digit(const Cage& cage) {
  using enum Operation;
  return cage.target != 0 && (cage.operation == add || cage.operation == equal || cage.operation == multiply);
}

/// `narrow_cage` for what is left open of a cage too large to read whole.
bool narrow_part(const Tally& part, Filling& digits, std::int64_t& work) {
  const std::optional<Filling> supported = support(part, work);
  digits = supported.value_or(Filling{});
  return supported.has_value();
}

int open_cells_in(const Board& board, const Cage& cage) {
  int open = 0;
  for (const Cell cell : cage.cells) open += static_cast<int>(board.is_open(cell));
  return open;
}

}  // namespace

// A cage holds one of its combinations, and that one includes its placed digits. So its open cells can hold only
// the other digits of such combinations.
void find_combinations(const Board& board, const Changes& changes, TechniqueSet allowed, Findings& out) {
  const bool repeats = cages_may_repeat(board.puzzle().kind);
  changes.for_each_cage(true, [&](int index) {
    const Cage& cage = board.cage(index);
    const int open = open_cells_in(board, cage);
    if (open == 0 || cage.target == 0) return;
    ++out.work;
    const Digits digits = repeats ? allowed_with_repeats(board, index, open, allowed.has(Technique::sharing), out)
                                  : allowed_without_repeats(board, cage, open);
    for (const Cell cell : cage.cells) {
      if (!board.is_open(cell)) continue;
      if (open == 1 && digits.single() && board.at(cell).covers(digits)) {
        out.place(cell, digits.lowest());
      } else {
        out.remove(board, cell, board.all_digits() - digits);
      }
    }
    out.conclude(Technique::combinations, [&](Step& step) { explain_cage(step, board, index, false); });
  });
}

// The answer fills the whole cage from its cells' candidates, so a digit that no such filling uses is not in it.
template <int Least, int Most>
void find_sharing(const Board& board, const Changes& changes, TechniqueSet /*allowed*/, Findings& out) {
  changes.for_each_cage(false, [&](int index) {
    const int open = open_cells_in(board, board.cage(index));
    if (open < Least || open > Most) return;
    const Cage& cage = board.cage(index);
    const bool is_whole = can_narrow(board, index);
    const std::optional<Tally> part = is_whole ? std::nullopt : tally_of(board, index, board.position());
    if (!is_whole && !part) return;
    const std::span<const Cell> cells = is_whole ? std::span(cage.cells) : std::span(part->cells).first(part->size);
    Filling digits = is_whole ? candidates_in(board, index) : Filling{};
    if (!(is_whole ? narrow_cage(board, index, digits, out.work) : narrow_part(*part, digits, out.work))) {
      return report_broken_cage(board, index, out);
    }
    // Within a what-if, the last cell of a cage is filled at once, as `combinations` would fill it outside.
    if (open == 1 && names_last_digit(cage)) {
      for (std::size_t i = 0; i < cells.size(); ++i) {
        if (board.is_open(cells[i])) out.place(cells[i], digits[i].lowest());
      }
      return out.conclude(Technique::combinations, [&](Step& step) { explain_cage(step, board, index, false); });
    }
    for (std::size_t i = 0; i < cells.size(); ++i) out.remove(board, cells[i], board.all_digits() - digits[i]);
    out.conclude(Technique::sharing, [&](Step& step) { explain_cage(step, board, index, true); });
  });
}

template Finder find_sharing<0, 3>;
template Finder find_sharing<4, Tally::capacity>;
template Finder find_sharing<0, Tally::capacity>;

}  // namespace cagepress::logic

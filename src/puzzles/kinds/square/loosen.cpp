#include "puzzles/kinds/square/loosen.hpp"

#include <limits>

#include "base/stop.hpp"
#include "puzzles/kinds/square/judge.hpp"
#include "puzzles/logic/solve.hpp"

namespace cagepress::kinds::square {
namespace {

/// Chooses changes that are worth a solve.
class Loosener {
 public:
  Loosener(const CalcudokuDraft& draft, Random& random) : corner_(draft.fill().blank()), random_(random) {}

  /// Makes the clues say less, and leaves no second answer nearby.
  bool loosen(CalcudokuDraft& draft) {
    for (int tries = 0; tries < most_tries; ++tries) {
      CalcudokuDraft next = draft;
      if (!next.change(random_.below(draft.fill().cell_count()), random_) || next.blemish() > draft.blemish()) continue;
      const Cells touched = next.touched();
      if (next.doubt_around(touched) <= draft.doubt_around(touched) || !open_near(next, {}).empty()) continue;
      draft = next;
      return true;
    }
    return false;
  }

  /// Changes the draft until the rest of the grid settles these cells.
  bool settle(CalcudokuDraft& draft, Cells open) {
    for (int tries = 0; tries < most_tries && !open.empty(); ++tries) {
      CalcudokuDraft next = draft;
      if (!next.change(any_of(open, random_), random_) || next.blemish() > draft.blemish()) continue;
      if (next.doubt_around(next.touched()) < draft.doubt_around(next.touched()) - most_tightening) continue;
      const Cells still_open = open_near(next, open);
      if (still_open.size() >= open.size()) continue;
      draft = next;
      open = still_open;
    }
    return open.empty();
  }

 private:
  static constexpr int most_tries = 100;
  static constexpr int most_tightening = 20;  ///< A change that says much more would undo the loosening.

  /// What the easiest techniques leave open if all is given but these cells and the lines through the last change.
  Cells open_near(const CalcudokuDraft& draft, Cells hidden) {
    const Fill& fill = draft.fill();
    for (const Cell cell : draft.touched()) hidden |= fill.geometry().around[cell].mask | Cells::of(cell);
    draft.write(corner_);
    corner_.givens.resize(fill.cell_count());
    for (Cell cell = 0; cell < fill.cell_count(); ++cell)
      corner_.givens[cell] = static_cast<std::uint8_t>(hidden.has(cell) ? 0 : fill[cell]);
    solver_.load(corner_);
    solver_.run(techniques_of(Kind::calcudoku, Level::easy));
    return solver_.open();
  }

  Puzzle corner_;
  logic::Solver solver_;
  Random& random_;
};

}  // namespace

// A small grid takes so much loosening that its mix of cages and operations would change.
bool suits_loosening(const Request& request) {
  return request.level == Level::fiendish && request.rows >= 8 && !request.teach && request.operations.empty() &&
         request.max_clue == 0 && !request.hide_operations;
}

std::optional<CalcudokuDraft> loosen_calcudoku(const Request& request, Random& random) {
  constexpr int half_life = 40;
  CalcudokuDraft draft(request, random);
  if (!draft.flaws().empty()) return std::nullopt;
  Puzzle puzzle = draft.fill().blank();
  const int cells = cell_count(puzzle);
  const Judge judge(aim_of(request));
  Loosener loosener(draft, random);
  draft.write(puzzle);
  Distance distance = judge.measure(puzzle, draft.fill(), std::numeric_limits<int>::max()).value_or(Distance{});
  for (int solves = 0; distance.cost > 0; ++solves) {
    // A draft that even what-ifs leave wide open is the slowest to solve, and seldom comes back.
    if (solves == cells || 3 * distance.open.size() > cells) return std::nullopt;
    stop_if_asked();
    CalcudokuDraft next = draft;
    if (!(distance.open.empty() ? loosener.loosen(next) : loosener.settle(next, distance.open.narrow())))
      return std::nullopt;
    next.write(puzzle);
    const std::optional<Distance> measured =
        judge.measure(puzzle, next.fill(), distance.cost + tolerance(random, half_life));
    if (!measured) continue;
    draft = next;
    distance = *measured;
  }
  return draft.flaws().empty() ? std::optional(draft) : std::nullopt;
}

}  // namespace cagepress::kinds::square

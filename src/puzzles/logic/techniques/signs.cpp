// Each of these shows that one of the cells that signs put below a cell holds a certain digit or more. The cell must
// then be above that digit. The same holds with above and below exchanged.
#include <algorithm>

#include "puzzles/logic/cite.hpp"
#include "puzzles/logic/order.hpp"
#include "puzzles/logic/techniques/finders.hpp"

namespace cagepress::logic {
namespace {

/// The cell at the far end of a sign, and the one that it lies beyond.
std::pair<Cell, Cell> ends_of(Sign sign, bool is_above) {
  return is_above ? std::pair{sign.larger, sign.smaller} : std::pair{sign.smaller, sign.larger};
}

/// Calls `visit(cell, is_above, others)` for each open cell that signs put beyond two or more open ones, directly or
/// along a chain.
template <class Visit>
void for_each_chain_end(const Board& board, Findings& out, Visit visit) {
  out.work += std::ssize(board.puzzle().signs) / 2;
  for (const bool is_above : {true, false}) {
    for (const Cell cell : board.chain_ends(is_above) & board.open()) {
      const Cells others = (board.passed_by(cell, is_above) & board.open()) - Cells::of(cell);
      if (others.size() > 1) visit(cell, is_above, others);
    }
  }
}

/// Cites the signs on a shortest way from the cell to each of the others.
void cite_chains(Step& step, const Board& board, Cell cell, bool is_above, Cells others) {
  const std::vector<Sign>& signs = board.puzzle().signs;
  std::array<int, most_square_cells> reached_by{};
  std::vector<Cell> reached{cell};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (int index = 0; index < std::ssize(signs); ++index) {
      const auto [from, to] = ends_of(signs[index], is_above);
      if (from != reached[next] || std::ranges::count(reached, to) != 0) continue;
      reached.push_back(to);
      reached_by[to] = index;
    }
  }
  for (const Cell other : others) {
    for (Cell at = other; at != cell; at = ends_of(signs[reached_by[at]], is_above).first)
      cite_sign(step, reached_by[at]);
  }
}

/// Makes the move that `order` tells, in which each of `others` is known to be among the `known` digits.
void conclude_order(const Board& board, Technique technique, Order order, Cells others, Digits known, Findings& out,
                    Cells not_homes = {}) {
  out.remove(board, order.cell, not_beyond(board.all_digits(), order.bound, order.is_above));
  out.conclude(technique, [&](Step& step) {
    if (order.house) cite(step, *order.house);
    cite_chains(step, board, order.cell, order.is_above, others);
    rely_on(step, others, board.all_digits() - known);
    rely_on(step, not_homes, Digits::of(order.bound));
    for (const Cell other : others) order.others.push_back({other, known});
    step.facts = std::move(order);
  });
}

/// Some cells of a house, the digits that they can take, and the nearest that the furthest of them can be.
struct Crowd {
  Cells cells{};
  Digits digits{};
  Digit bound = 0;
};

/// Of the groups of two or more of these cells, the one that must reach furthest; and of those, the smallest.
Crowd furthest_crowd(const Board& board, Cells cells, bool is_above, std::int64_t& work) {
  std::array<Cell, largest_side> listed{};
  int count = 0;
  for (const Cell cell : cells) listed[count++] = cell;
  work += 1 << (count - 2);
  Crowd best;
  for (unsigned bits = 3; bits < 1U << count; ++bits) {
    const Indices chosen = Indices::from_bits(bits);
    if (chosen.single()) continue;
    Crowd crowd;
    for (const int at : chosen) {
      crowd.cells.add(listed[at]);
      crowd.digits |= board.at(listed[at]);
    }
    if (crowd.digits.size() < chosen.size()) continue;
    crowd.bound = reach_of(crowd.digits, chosen.size(), is_above);
    const bool is_further = best.bound == 0 || (crowd.bound > best.bound) == is_above;
    if (crowd.bound == best.bound ? chosen.size() < best.cells.size() : is_further) best = crowd;
  }
  return best;
}

}  // namespace

// The neighbour holds one of its candidates, so at least the lowest.
void find_signs(const Board& board, const Changes& changes, TechniqueSet /*allowed*/, Findings& out) {
  const std::vector<Sign>& signs = board.puzzle().signs;
  if (signs.empty()) return;
  const Cells changed = changes.cells();
  const Digits all = board.all_digits();
  out.work += std::ssize(signs) / 4;
  for (const Sign sign : signs) {
    for (const bool is_above : {true, false}) {
      const auto [cell, other] = ends_of(sign, is_above);
      if (!changed.has(other) || board.at(other).empty()) continue;
      const Digit bound = nearest_of(board.at(other), is_above);
      if (not_beyond(board.at(cell), bound, is_above).empty()) continue;
      const Digits known = board.is_open(other) ? not_beyond(all, bound, !is_above) : board.at(other);
      conclude_order(board, Technique::sign, {.cell = cell, .is_above = is_above, .bound = bound}, Cells::of(other),
                     known, out);
    }
  }
}

// Cells of one line all differ, so the highest of three is at least the third lowest of their digits.
void find_sign_chains(const Board& board, const Changes& changes, TechniqueSet /*allowed*/, Findings& out) {
  const Cells changed = changes.cells();
  for_each_chain_end(board, out, [&](Cell cell, bool is_above, Cells others) {
    if (!others.meets(changed)) return;
    for (const int index : board.geometry().houses_with_two_of(others)) {
      const Geometry::HouseCells& house = board.geometry().houses[index];
      const Crowd crowd = furthest_crowd(board, others & house.mask, is_above, out.work);
      if (crowd.bound == 0) continue;
      conclude_order(board, Technique::sign_chain,
                     {.cell = cell, .is_above = is_above, .house = house.id, .bound = crowd.bound}, crowd.cells,
                     crowd.digits | not_beyond(board.all_digits(), crowd.bound, !is_above), out);
    }
  });
}

// A line holds every digit, so one of a digit's homes holds it.
void find_sign_claims(const Board& board, const Changes& changes, TechniqueSet /*allowed*/, Findings& out) {
  const Houses changed = changes.houses();
  for_each_chain_end(board, out, [&](Cell cell, bool is_above, Cells others) {
    for (const int index : board.geometry().houses_with_two_of(others) & changed) {
      const Geometry::HouseCells& house = board.geometry().houses[index];
      ++out.work;
      Digits claimed = board.spread(index).twice;
      for (const Cell rest : house.mask - others) claimed -= board.at(rest);
      if (claimed.empty()) continue;
      const Digit digit = furthest_of(claimed, is_above);
      Cells homes;
      for (const Cell home : house.mask& others) {
        if (board.at(home).has(digit)) homes.add(home);
      }
      conclude_order(board, Technique::sign_claiming,
                     {.cell = cell, .is_above = is_above, .house = house.id, .bound = digit}, homes, board.all_digits(),
                     out, house.mask - homes);
    }
  });
}

}  // namespace cagepress::logic

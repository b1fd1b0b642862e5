#include "puzzles/logic/techniques/units.hpp"

#include <algorithm>

#include "puzzles/logic/cite.hpp"

namespace cagepress::logic {

std::optional<Unit> printed_unit(const Board& board, int cage) {
  const Cells cells = board.footprint(cage).mask & board.open();
  if (cells.size() < 2) return std::nullopt;
  const std::optional<Tally> tally = tally_of(board, cage, board.position());
  if (!tally) return std::nullopt;
  return Unit{.cage = cage, .tally = *tally, .cells = cells, .houses = board.geometry().houses_with_two_of(cells)};
}

void add_hidden_units(const Board& board, KnownSums& sums, std::vector<Unit>& units, std::int64_t& work) {
  work += board.cage_count();
  for (const Reach reach : {Reach::one_house, Reach::several_houses}) {
    for (const OpenSum& sum : sums.of(board, Operation::add, reach, most_sum_cells, work)) {
      const Cells cells = sum.cells();
      if (!sum.one_sided() || cells.size() < 2) continue;
      const auto same = [&](const Unit& unit) { return unit.hidden && unit.cells == cells; };
      if (std::any_of(units.begin(), units.end(), same)) continue;
      units.push_back({-1, sum, tally_of(board, sum), cells, board.geometry().houses_with_two_of(cells)});
    }
  }
}

AnyCage cite_unit(Step& step, const Board& board, const Unit& unit) {
  AnyCage facts{.index = unit.cage, .open = unit.cells.list()};
  if (unit.hidden) facts.hidden = cite_sum(step, board, *unit.hidden);
  if (unit.cage >= 0) cite_clue(step, board, unit.cage);
  for (const Cell cell : unit.cells) rely_on_candidates(step, board, cell);
  return facts;
}

}  // namespace cagepress::logic

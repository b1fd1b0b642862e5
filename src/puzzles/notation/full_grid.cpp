#include "puzzles/notation/full_grid.hpp"

#include <algorithm>

#include "puzzles/model/rules.hpp"

namespace cagepress::notation {

bool is_full_grid(const Puzzle& puzzle) {
  const auto shown = [&](Cell cell) {
    return given_at(puzzle, cell) != 0 || std::ranges::any_of(puzzle.cages, [&](const Cage& cage) {
             return cage.cells.size() == 1 && cage.cells.front() == cell && cage.target != 0;
           });
  };
  if (has_runs(puzzle.kind)) {
    return std::ranges::all_of(puzzle.cages, [&](const Cage& run) { return std::ranges::all_of(run.cells, shown); });
  }
  for (Cell cell = 0; cell < cell_count(puzzle); ++cell) {
    if (!shown(cell)) return false;
  }
  return true;
}

}  // namespace cagepress::notation

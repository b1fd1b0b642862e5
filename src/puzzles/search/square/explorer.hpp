#pragma once

#include "cagepress/puzzle.hpp"
#include "puzzles/search/progress.hpp"

namespace cagepress::search {

/// Searches a Calcudoku, Killer or Sudoku until `progress` is done or nothing is left to try.
void search_square(const Puzzle& puzzle, Progress& progress);

}  // namespace cagepress::search

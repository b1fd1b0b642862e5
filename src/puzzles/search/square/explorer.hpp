#pragma once

#include "cagepress/puzzle.hpp"
#include "puzzles/search/tally.hpp"

namespace cagepress::search {

/// Searches a Calcudoku, Killer or Sudoku until the tally is done or nothing is left to try.
void search_square(const Puzzle& puzzle, Tally& tally);

}  // namespace cagepress::search

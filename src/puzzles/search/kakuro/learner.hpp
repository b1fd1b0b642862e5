#pragma once

#include "cagepress/puzzle.hpp"
#include "puzzles/search/progress.hpp"

namespace cagepress::search {

/// Searches a Kakuro until `progress` is done or nothing is left to try.
///
/// A large grid is many loosely joined small puzzles, and plain backtracking would solve each again for every guess
/// in another. So this search learns a nogood from each contradiction, and jumps back to the guess that caused it.
void search_kakuro(const Puzzle& puzzle, Progress& progress);

}  // namespace cagepress::search

#pragma once

#include "cagepress/puzzle.hpp"
#include "puzzles/search/progress.hpp"

namespace cagepress::search {

/// Searches a 9×9 Sudoku with 3×3 boxes on bit boards, many times faster than `search_square`. It learns nothing from
/// contradictions, so a sparse grid can lead it astray: it gives up, with false, when guesses stop paying.
bool search_bands(const Puzzle& puzzle, Progress& progress);

}  // namespace cagepress::search

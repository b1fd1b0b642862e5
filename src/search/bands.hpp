#pragma once

#include <cstdint>

#include "cagepress/puzzle.hpp"
#include "search/tally.hpp"

namespace cagepress::search {

/// Searches a 9×9 Sudoku with 3×3 boxes on bit boards, many times faster than `search_square`. It learns nothing from
/// contradictions, so a sparse grid can lead it astray: it gives up, with false, after `most_nodes` guesses.
bool search_bands(const Puzzle& puzzle, Tally& tally, std::int64_t most_nodes);

}  // namespace cagepress::search

#pragma once

#include <optional>

#include "base/random.hpp"
#include "puzzles/model/request.hpp"

namespace cagepress::kinds::square {

/// One try at a Sudoku that teaches a triple or a quad. These subsets are needed only in a house that is all but empty,
/// which hardly ever comes about by chance, so this chooses the subset first and builds the puzzle around it.
std::optional<Puzzle> plant_subset(const Request& request, Random& random);

}  // namespace cagepress::kinds::square

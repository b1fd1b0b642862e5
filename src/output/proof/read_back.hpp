#pragma once

#include <optional>
#include <string>

#include "graphics/edition/edition.hpp"
#include "output/proof/marks.hpp"
#include "output/written.hpp"

namespace cagepress::output {

/// Reads the grid at `place` as a solver would, from the marks alone: the figures in each cell, the walls between
/// cages and boxes, and Kakuro's blocks. Returns the first way in which it differs from what is expected.
/// It shares no code with the drawing of grids, so that one fault cannot fool both.
std::optional<std::string> misprint(const PageMarks& marks, const GridPlace& place, const Expected& expected,
                                    const edition::Edition& edition);

}  // namespace cagepress::output

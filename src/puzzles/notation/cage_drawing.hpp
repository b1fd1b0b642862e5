#pragma once

#include <string>

#include "puzzles/notation/entry.hpp"
#include "puzzles/notation/heading.hpp"
#include "puzzles/notation/lines.hpp"

namespace cagepress::notation {

/// Our text grid for a Calcudoku or Killer: cages drawn with their walls, each clue in its cage's first cell.
/// A given is in brackets, a total that is not shown is `?`, and the pieces of a scattered cage share a letter.
std::string cage_drawing(const Puzzle& puzzle);

/// Reads such a drawing under a heading that gives its kind and size. The lines may also be typed as `+`, `-` and `|`.
bool read_cage_drawing(Lines& lines, const Heading& heading, Entry& entry);

}  // namespace cagepress::notation

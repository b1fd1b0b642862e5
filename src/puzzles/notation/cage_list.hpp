#pragma once

#include "puzzles/notation/entry.hpp"
#include "puzzles/notation/heading.hpp"
#include "puzzles/notation/lines.hpp"

namespace cagepress::notation {

/// Reads one cage a line: its clue, and then its cells as `r1c2`, `b1` (column letter, row from 1) or `01` (row and
/// column from 0).
bool read_cage_list(Lines& lines, const Heading& heading, Entry& entry);

}  // namespace cagepress::notation

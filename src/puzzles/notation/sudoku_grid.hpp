#pragma once

#include "puzzles/notation/entry.hpp"
#include "puzzles/notation/heading.hpp"
#include "puzzles/notation/lines.hpp"

namespace cagepress::notation {

/// Reads a Sudoku typed row by row, with or without lines between its boxes: our own, `.sdk`, `.ss`, forum posts,
/// QQWing's and a spreadsheet's. Pencil marks are read as empty cells, with a warning.
bool read_sudoku_grid(Lines& lines, const Heading& heading, Entry& entry);

}  // namespace cagepress::notation

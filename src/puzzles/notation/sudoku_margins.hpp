#pragma once

#include <vector>

#include "puzzles/notation/sudoku_row.hpp"

namespace cagepress::notation {

/// Takes from the first grid among these rows what only stands around it: a spreadsheet's empty columns, the numbers
/// or letters of its rows and columns, and the `>` of a quoted message. Changes nothing unless a square is left.
void trim_margins(std::vector<SudokuRow>& rows);

}  // namespace cagepress::notation

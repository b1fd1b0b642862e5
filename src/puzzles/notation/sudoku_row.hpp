#pragma once

#include <optional>
#include <string>

#include "puzzles/notation/lines.hpp"

namespace cagepress::notation {

/// One line of a typed Sudoku.
struct SudokuRow {
  std::string cells{};   ///< One character each.
  std::string fields{};  ///< If it is from a spreadsheet, one for every field, with a space for an empty one.
  int first_box = 0;     ///< The cells before the first bar between boxes, if there is one.
  bool pencilled = false;
  bool totals = false;    ///< It has empty cells, and a number that cannot be pencil marks.
  bool remarked = false;  ///< Words follow it, so it may be a title that starts with a number.
  bool rule = false;      ///< It may be a line between boxes, or a row of empty cells typed as dashes.
  bool after_gap = false;
  Lines place{""};
};

/// The current line as a row or a rule, however its cells are set apart. Nothing if it is neither.
std::optional<SudokuRow> parse_sudoku_row(const Lines& lines);

}  // namespace cagepress::notation

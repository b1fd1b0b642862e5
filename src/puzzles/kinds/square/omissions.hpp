#pragma once

#include <array>

#include "puzzles/kinds/square/fill.hpp"

namespace cagepress::kinds::square {

/// What can be told without solving about a cell of a Sudoku's fill that is not among some givens.
class Omissions {
 public:
  explicit Omissions(const Fill& fill);

  /// Whether the givens alone show a single there, so that it is no loss. `fill` is the one that this was made from.
  bool is_evident(const Fill& fill, Cell cell, const WideCells& givens) const;

  /// Whether it lies on a chain of cells, none of them given, whose digits can change places to make a second answer.
  /// Most givens that cannot go are needed for that reason. For a grid up to 9×9.
  bool is_ambiguous(const Fill& fill, Cell cell, Cells givens) const;

 private:
  Cells cells_of(Digit digit) const { return cells_of_[digit - 1].narrow(); }
  bool can_swap_digits(const Fill& fill, Cell cell, Digit other, Cells givens) const;
  bool can_swap_lines(const Fill& fill, Cell cell, Cells line, int offset, Cells givens) const;

  std::array<WideCells, largest_sudoku_side> cells_of_{};  ///< By digit, from 1 at index 0.
};

}  // namespace cagepress::kinds::square

#pragma once

#include "kinds/request.hpp"
#include "kinds/square/fill.hpp"

namespace cagepress::kinds::square {

/// A fill, and which of its digits are given. The number of givens is drawn once and then hardly changes.
class SudokuDraft {
 public:
  SudokuDraft(const Request& request, Random& random);

  bool change(Cell cell, Random& random);
  int blemish() const { return 0; }
  Cells flaws() const { return {}; }
  void write(Puzzle& puzzle) const;

 private:
  Cells with_opposite(Cell cell) const;

  Fill fill_;
  bool symmetric_;
  int quota_;
  Cells givens_;
};

}  // namespace cagepress::kinds::square

#pragma once

#include <optional>

#include "kinds/request.hpp"
#include "kinds/square/fill.hpp"

namespace cagepress::kinds::square {

/// A fill, and enough of its digits given to leave one answer. Where a Sudoku has several, the techniques stall for
/// want of clues and not for want of skill, so a search that strayed there would learn nothing about levels.
class SudokuDraft {
 public:
  /// An `easy` draft has as many givens as a newspaper's. Any other has none that could go.
  SudokuDraft(const Request& request, Random& random);

  const Fill& fill() const { return fill_; }
  bool change(Cell cell, Random& random);
  int blemish() const;
  Cells flaws() const { return {}; }
  void write(Puzzle& puzzle) const;

  /// The cell and, with symmetry, the one opposite: givens come and go together in these.
  Cells with_twin(Cell cell) const;
  void give(Cell cell) { givens_ |= with_twin(cell); }

 private:
  bool has_one_answer() const;
  bool take_away(Cells cells);
  void dig(Cells untried, Random& random);

  Fill fill_;
  bool symmetric_;
  int fewest_givens_;
  Cells givens_;
};

/// One quick try at a request: a new draft, with a few givens put back if it is too hard. Where a level is common
/// among such puzzles, this finds it several times sooner than `refine`.
std::optional<Puzzle> sample_sudoku(const Request& request, Random& random);

}  // namespace cagepress::kinds::square

#pragma once

#include <optional>

#include "base/random.hpp"
#include "puzzles/kinds/square/judge.hpp"
#include "puzzles/kinds/square/omissions.hpp"
#include "puzzles/model/request.hpp"

namespace cagepress::kinds::square {

/// A fill, and enough of its digits given to leave one answer. Where a Sudoku has several, the techniques stall for
/// want of clues and not for want of skill, so a search that strayed there would learn nothing about levels.
class SudokuDraft {
 public:
  /// An `easy` draft has as many givens as a newspaper's, or its difficulty's. Any other has none that could go, or,
  /// on a grid that is not plain, is hard enough with about the published number.
  SudokuDraft(const Fill& fill, const Request& request, Random& random);
  SudokuDraft(const Request& request, Random& random) : SudokuDraft(Fill(request, random), request, random) {}

  /// With no givens, and free to have several answers until it is finished.
  SudokuDraft(const Fill& fill, bool symmetric)
      : fill_(fill), omissions_(fill), symmetric_(symmetric), keeps_one_answer_(false) {}

  WideCells givens() const { return givens_; }
  const Fill& fill() const { return fill_; }
  bool change(Cell cell, Random& random);
  int blemish() const;
  Cells flaws() const { return {}; }
  void write(Puzzle& puzzle) const;

  /// The cell and, with symmetry, the one opposite: givens come and go together in these.
  WideCells with_twin(Cell cell) const;
  void give(Cell cell) { givens_ |= with_twin(cell); }

 private:
  const Puzzle& written() const;
  bool has_one_answer() const;
  bool are_evident(const WideCells& cells) const;
  bool are_ambiguous(const WideCells& cells, const WideCells& givens) const;
  bool take_away_batch(int percent, Random& random);
  bool take_away(const WideCells& cells);
  bool dig(const Judge& judge, int wanted, Random& random);
  void pad(const Judge& judge, int wanted, Random& random);

  Fill fill_;
  Omissions omissions_;
  bool symmetric_;
  bool keeps_one_answer_ = true;
  /// Techniques that must finish it, which proves that it has one answer. Without any, the answers are counted.
  std::optional<Repertoire> proof_;
  int fewest_givens_ = 0;
  WideCells givens_;
  WideCells loopholes_;  ///< No change gives these or alters their digits.
};

/// One quick try at a request: a new draft, with a few givens put back if it is too hard. Where a level is common
/// among such puzzles, this finds it several times sooner than `refine`.
std::optional<SudokuDraft> sample_sudoku(const Request& request, Random& random);

/// One try at a Sudoku that short what-ifs do not finish, which about one new draft in 800 is. It changes a draft so
/// that the plain techniques leave more and more candidates, and tries the what-ifs only on the best.
std::optional<SudokuDraft> climb_sudoku(const Request& request, Random& random);

/// One try at a Sudoku that teaches a triple or a quad. These subsets are needed only in a house that is all but empty,
/// which hardly ever comes about by chance, so this chooses the subset first and builds the puzzle around it.
std::optional<SudokuDraft> plant_subset(const Request& request, Random& random);

}  // namespace cagepress::kinds::square

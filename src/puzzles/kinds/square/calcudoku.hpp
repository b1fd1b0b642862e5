#pragma once

#include <array>
#include <cstdint>

#include "puzzles/kinds/square/tiling.hpp"
#include "puzzles/model/request.hpp"

namespace cagepress::kinds::square {

/// A Latin square cut into cages, each with an operation that the request allows.
class CalcudokuDraft {
 public:
  CalcudokuDraft(const Request& request, Random& random);

  const Fill& fill() const { return fill_; }
  bool change(Cell cell, Random& random);

  /// The cells of the cages that the last change altered.
  Cells touched() const { return touched_; }
  /// The doubt that the clues of some whole cages leave on an empty grid.
  int doubt_around(Cells cells) const;

  int blemish() const { return blemish_; }
  Cells flaws() const { return flaws_; }
  void write(Puzzle& puzzle) const;

 private:
  static constexpr int operation_count = 4;
  static constexpr int largest_cage = 5;

  /// What the operation makes of these cells, or 0 if the request or the rules do not allow it.
  std::int64_t target(Cells cage, Operation operation) const;
  bool can_be_cage(Cells cage) const;
  void draw(Cells cage, Random& random);

  void tile(Cells free, Random& random);
  Cells grow(Cell cell, Cells free, Random& random) const;
  void adopt(Cell cell, Cells free, Random& random);
  void redraw_around(Cell cell, Random& random);
  bool change_operation(Cell cell, Random& random);
  bool change_digits(Cell cell, Random& random);
  void inspect();
  void mend(int tries, Random& random);
  void tighten(int tries, Random& random);

  Fill fill_;
  Tiling tiling_;
  Cells touched_;
  std::array<Operation, most_cells> operations_{};  ///< At each cage's first cell.

  std::array<int, operation_count> operation_weights_{};
  std::array<int, largest_cage> size_weights_{};  ///< From one cell up.
  unsigned required_ = 0;                         ///< A bit for each operation that must occur.
  int most_cells_;
  int most_lone_cells_;
  std::int64_t max_clue_;
  bool hidden_;
  bool only_pairs_;

  int blemish_ = 0;
  Cells flaws_;
};

}  // namespace cagepress::kinds::square

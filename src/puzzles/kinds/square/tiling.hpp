#pragma once

#include <array>

#include "puzzles/kinds/square/fill.hpp"

namespace cagepress::kinds::square {

/// A square grid cut into cages. A cage is known by its set of cells.
class Tiling {
 public:
  /// Every cell starts in a cage of its own.
  explicit Tiling(int side);

  Cells all() const { return all_; }
  Cells cage_at(Cell cell) const { return cages_[cell]; }
  /// The first cell of each cage.
  Cells heads() const { return heads_; }
  int count() const { return heads_.size(); }

  /// The cells that share an edge with this one.
  Cells beside(Cell cell) const { return (*beside_)[cell]; }
  /// The cells outside a set that share an edge with it.
  Cells beside(Cells cells) const;
  bool is_connected(Cells cells) const;
  /// Whether connected cells lie in one row or column.
  bool is_straight(Cells cells) const;
  /// One of the cells with the fewest neighbours in their set, which is not empty.
  Cell most_enclosed(Cells cells, Random& random) const;

  /// Makes these cells one cage. The caller must also redraw what is left of the cages that they came from.
  void draw(Cells cage);

  /// Sets the cells of the puzzle's cages, in reading order, and leaves their clues to the caller.
  void write(Puzzle& puzzle) const;

 private:
  const std::array<Cells, most_cells>* beside_;
  int side_;
  Cells all_;
  Cells heads_;
  std::array<Cells, most_cells> cages_{};
};

}  // namespace cagepress::kinds::square

#pragma once

#include <vector>

#include "puzzles/kinds/kakuro/draft.hpp"

namespace cagepress::kinds::kakuro {

/// The commonest way to a second answer: where two across runs cross two down runs, add an amount to two opposite
/// corners and take it from the others. Looking for that costs a small part of a solve.
class Rectangles {
 public:
  /// The draft must outlive this.
  explicit Rectangles(const Draft& draft);

  /// Whether the fill, as it is now, has such a second answer with a corner in this cell.
  bool can_trade_at(int cell) const;

 private:
  /// The other three corners.
  struct Corners {
    int across;
    int down;
    int opposite;
  };

  bool can_trade(int cell, Corners corners) const;

  const Draft& draft_;
  std::vector<Corners> corners_;
  std::vector<std::size_t> starts_;  ///< By cell, in `corners_`; and then the end.
};

}  // namespace cagepress::kinds::kakuro

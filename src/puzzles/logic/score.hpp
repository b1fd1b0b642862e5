#pragma once

#include <cstdint>

#include "puzzles/logic/ladder.hpp"

namespace cagepress::logic {

/// The effort of a solve, wave by wave. It uses integers alone, so that every compiler orders a chapter alike.
/// docs/levels.md gives the formula and how well it agrees with publishers.
class Effort {
 public:
  void add(const Wave& wave);
  /// In hundredths of a doubling, for the puzzle that the waves solved, which has this many cells to hold digits.
  int score(const Puzzle& puzzle, int cells) const;

 private:
  std::uint64_t weights_ = 0;
  std::uint64_t by_open_cells_ = 0;  ///< Each wave's weight times the cells open before it.
};

}  // namespace cagepress::logic

#pragma once

#include <cstdint>

#include "logic/ladder.hpp"

namespace cagepress::logic {

/// The effort of a solve, wave by wave. It uses integers alone, so that every compiler orders a chapter alike.
/// docs/levels.md gives the formula and how well it agrees with publishers.
class Effort {
 public:
  void add(const Wave& wave);
  /// In hundredths of a doubling, for the puzzle that the waves solved.
  int score(const Puzzle& puzzle) const;

 private:
  std::uint64_t total_ = 0;
};

}  // namespace cagepress::logic

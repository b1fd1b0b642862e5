#pragma once

#include <cstdint>

#include "logic/ladder.hpp"

namespace cagepress::logic {

/// The effort of a solve, wave by wave. It uses integers alone, so that every compiler orders a chapter alike.
class Effort {
 public:
  /// For a grid with this many cells to hold digits, givens included.
  explicit Effort(int cells) : cells_(cells) {}

  void add(const Wave& wave);
  /// In hundredths of a doubling.
  int score() const;

 private:
  int cells_;
  std::uint64_t total_ = 0;
};

}  // namespace cagepress::logic

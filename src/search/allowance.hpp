#pragma once

#include <algorithm>
#include <cstdint>

#include "model/rules.hpp"
#include "search/count.hpp"

namespace cagepress::search {

/// One budget shared by many counts.
class Allowance {
 public:
  explicit Allowance(std::int64_t budget) : left_(budget) {}

  bool spent() const { return left_ <= 0; }

  /// Counts with at most `most` guesses; `unknown` once the budget is spent. Setting a search up is charged too, since
  /// most need no guess.
  Count count(const Puzzle& puzzle, std::int64_t most = default_budget) {
    if (spent()) return {};
    Count result = search::count(puzzle, std::min(most, left_));
    left_ -= result.nodes + 1 + cell_count(puzzle) / 8;
    return result;
  }

 private:
  std::int64_t left_;
};

}  // namespace cagepress::search

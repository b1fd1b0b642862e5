#pragma once

#include <cstdint>
#include <utility>

#include "search/count.hpp"

namespace cagepress::search {

/// What a search has found and spent so far.
class Tally {
 public:
  explicit Tally(std::int64_t budget) : budget_(budget) {}

  std::int64_t nodes() const { return count_.nodes; }
  const std::vector<Grid>& solutions() const { return count_.solutions; }
  /// Whether to stop: there are two answers, or the budget has run out.
  bool done() const { return exhausted_ || count_.solutions.size() > 1; }

  /// Pays for one guess, if the budget can.
  bool spend() {
    exhausted_ = count_.nodes >= budget_;
    if (!exhausted_) ++count_.nodes;
    return !exhausted_;
  }

  /// A search that starts afresh may meet its first answer again, which counts once.
  void record(Grid solution) {
    if (count_.solutions.empty() || count_.solutions.front() != solution)
      count_.solutions.push_back(std::move(solution));
  }

  /// The verdict, once the search is `done` or has covered every possibility.
  Count finish() && {
    if (exhausted_) return {.nodes = count_.nodes};
    const auto found = count_.solutions.size();
    count_.verdict = found == 0 ? Verdict::none : found == 1 ? Verdict::unique : Verdict::multiple;
    return std::move(count_);
  }

 private:
  std::int64_t budget_;
  Count count_;
  bool exhausted_ = false;
};

}  // namespace cagepress::search

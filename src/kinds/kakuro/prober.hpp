#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "kinds/kakuro/draft.hpp"

namespace cagepress::kinds::kakuro {

/// Follows a what-if on a draft. In each round, every run with a changed cell is read by sharing, all at once.
class Prober {
 public:
  enum class Result : std::uint8_t { contradiction, nothing, second_answer };

  explicit Prober(const Draft& draft) : draft_(draft), read_in_(draft.run_count()), noted_in_(draft.run_count()) {}

  /// Supposes a digit that the draft's fill does not have there. `candidates` must be settled under sharing, and are
  /// left as they were.
  Result suppose(std::span<Digits> candidates, int cell, Digit digit, int rounds);
  /// The runs that the last supposition relied on.
  std::span<const int> runs_used() const { return used_; }

 private:
  struct Narrowing {
    int cell;
    int run;
    Digits digits;
  };

  Result follow(std::span<Digits> candidates, int rounds);
  bool read(std::span<const Digits> candidates, int run);
  void note(int run);
  bool all_placed(std::span<const Digits> candidates) const;

  const Draft& draft_;
  std::int64_t round_ = 0;
  std::int64_t supposition_ = 0;
  std::vector<std::int64_t> read_in_;   ///< By run: the round that last read it.
  std::vector<std::int64_t> noted_in_;  ///< By run: the supposition that last used it.
  std::vector<int> used_;
  std::vector<Narrowing> narrowings_;  ///< Once applied, each holds the candidates that it replaced.
};

}  // namespace cagepress::kinds::kakuro

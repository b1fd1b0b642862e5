#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "puzzles/kinds/kakuro/draft.hpp"

namespace cagepress::kinds::kakuro {

/// The limits of a short what-if.
inline constexpr int most_supposed_digits = 3;
inline constexpr int short_rounds = 4;
/// So many rounds reach across most of a grid of up to this size.
inline constexpr int small_grid_cells = 32;

/// Follows a what-if on a draft, counting rounds as the logic solver does. In each round, every run with a changed
/// cell is read by sharing, all at once. The supposed digit, and the last digit of a run, are placed at once and so
/// leave their run-mates; any other cell that is down to one digit is placed a round later.
class Prober {
 public:
  enum class Result : std::uint8_t { contradiction, nothing, second_answer };

  explicit Prober(const Draft& draft)
      : draft_(draft), unplaced_in_(draft.cell_count()), read_in_(draft.run_count()), noted_in_(draft.run_count()) {}

  /// Supposes a digit that the draft's fill does not have there. `candidates` must be settled under sharing, and are
  /// left as they were.
  Result suppose(std::span<Digits> candidates, int cell, Digit digit, int rounds);
  /// The runs that the last supposition relied on.
  std::span<const int> runs_used() const { return used_; }
  /// The rounds that it was followed for.
  int rounds_taken() const { return rounds_taken_; }

 private:
  struct Narrowing {
    int cell;
    int run;
    Digits digits;
    bool places;
  };

  Result follow(std::span<Digits> candidates, int rounds);
  bool read(std::span<const Digits> candidates, int run);
  void strike(std::span<const Digits> candidates, int run, int cell, Digits digit);
  void note(int run);
  bool all_placed(std::span<const Digits> candidates) const;

  const Draft& draft_;
  int rounds_taken_ = 0;
  std::int64_t round_ = 0;
  std::int64_t supposition_ = 0;
  std::vector<std::int64_t> unplaced_in_;  ///< By cell: the last round that it began narrowed but not placed.
  std::vector<std::int64_t> read_in_;      ///< By run: the round that last read it.
  std::vector<std::int64_t> noted_in_;     ///< By run: the supposition that last used it.
  std::vector<int> used_;
  std::vector<Narrowing> narrowings_;  ///< Once applied, each holds the candidates that it replaced.
};

}  // namespace cagepress::kinds::kakuro

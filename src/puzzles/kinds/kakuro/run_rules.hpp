#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "puzzles/model/digits.hpp"

/// The two ways of reading one run, tuned for the generator's inner loop. Runs of every length come in no order, so a
/// branch on a run's length or digits is mispredicted, and costs more than the work that it would save.
namespace cagepress::kinds::kakuro {

/// Sharing among more open cells than this is much harder to see, and counts eight times as much in the score.
inline constexpr int few_cells = 3;

struct Run {
  std::array<std::int16_t, 9> cells{};  ///< Past its length, any of its own cells again.
  std::uint8_t length = 0;
  int total = 0;
};

/// The digits of all the combinations for this many cells, and a total of 0 to 45.
Digits digits_adding_to(int cells, int total);

/// The unplaced digits of a run's combinations that hold the placed ones.
Digits allowed_by_total(const Run& run, Digits placed);

/// One look at a run. A cell with one candidate is placed, and none may be empty.
class RunReading {
 public:
  struct Narrowed {
    std::int16_t cell;
    Digits kept;
  };

  /// `candidates` is by cell. Both must outlive the reading.
  RunReading(const Run& run, std::span<const Digits> candidates);

  int open_cells() const;
  /// Keeps the digits that `allowed_by_total` does. The run must have a filling.
  void by_total();
  /// Keeps a digit in a cell only if the whole run can be filled around it. False if it cannot be filled at all.
  bool by_sharing();
  /// After either, the cells that lose a digit, in order.
  std::span<const Narrowed> narrowed() const { return {narrowed_.data(), count_}; }

 private:
  template <int Open>
  bool share(int total);
  void keep(std::int16_t cell, Digits digits);

  const Run& run_;
  std::span<const Digits> candidates_;
  unsigned open_ = 0;  ///< A bit for each place in the run.
  Digits placed_;
  std::size_t count_ = 0;
  std::array<Narrowed, 9> narrowed_;
};

}  // namespace cagepress::kinds::kakuro

#pragma once

#include <optional>
#include <vector>

#include "puzzles/notation/entry.hpp"

namespace cagepress::notation {

/// A Kakuro cell as it is printed: white, or a block with up to two totals.
struct Square {
  static constexpr std::int64_t unshown = -1;  ///< A run starts here, but its total is not given.

  bool white = false;
  int digit = 0;
  std::int64_t down = 0;
  std::int64_t across = 0;
};

/// Gives `entry.puzzle`, which has its size, the runs and givens of these squares, across runs first. Warns if the
/// across and down totals disagree. Throws Refusal for a total with no run.
void read_squares(const std::vector<Square>& squares, Entry& entry);

/// The reverse. Nothing if the runs are not those that a printed grid would imply, as JSON allows.
std::optional<std::vector<Square>> squares_of(const Puzzle& puzzle);

}  // namespace cagepress::notation

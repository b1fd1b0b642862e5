#pragma once

#include <optional>

#include "puzzles/kinds/kakuro/moves.hpp"
#include "puzzles/model/difficulty.hpp"

namespace cagepress::kinds::kakuro {

/// What holds for every puzzle of difficulty 1.
inline constexpr int first_puzzle_forced_percent = 70;
inline constexpr int first_puzzle_largest_total = 20;

/// How to make one puzzle. The runs' lengths, their prices and the reach of sharing bring a draft near its score, so
/// that little is left for steering, which must solve the whole grid after each move.
struct Plan {
  Level level = Level::easy;
  RunLengths lengths{};
  Prices prices{};
  int most_shared = 9;             ///< As for a `Reasoner`.
  std::optional<Scores> scores{};  ///< Nothing if any will do.
  bool insists = false;            ///< Whether a draft that misses them is thrown away.
  std::optional<int> target{};  ///< One of them to make for, or puzzles would gather at the edge that they came in by.
  bool is_first_puzzle = false;
  bool needs_way_in = true;
};

Plan plan_for(const Request& request, Random& random);

/// For a Kakuro level other than the first.
constexpr Level level_below(Level level) {
  return level == Level::medium ? Level::easy : level == Level::hard ? Level::medium : Level::hard;
}

/// How many of its cells the level below must leave open, so that a level is felt.
constexpr int least_left_open(int cells) { return (cells + 1) / 2; }

/// Whether a run has only one combination.
bool is_forced(int length, int total);

}  // namespace cagepress::kinds::kakuro

#pragma once

#include <cstdint>
#include <vector>

#include "puzzles/model/step.hpp"

namespace cagepress::logic {

/// A clue on its own, away from any grid.
struct BareClue {
  Operation operation = Operation::add;
  std::int64_t target = 0;
  int cells = 2;
  Digit top = 9;      ///< The highest digit.
  bool bent = false;  ///< A Calcudoku cage that turns corners, as a staircase does, and so may repeat digits.
};

/// Every combination that makes the clue, in dictionary order. `cells` is 1 to 9.
std::vector<Combination> combinations(const BareClue& clue);

/// Every combination that makes a cage's clue and can be laid out in its shape, in dictionary order.
/// Empty for a cage of more than nine cells.
std::vector<Combination> combinations(const Puzzle& puzzle, int cage);

struct Forced {
  std::int64_t target = 0;
  Combination digits{};
};

/// The targets that `cells` different digits from 1 to `top` can make in only one way, lowest first.
std::vector<Forced> forced_combinations(Operation operation, int cells, Digit top);

}  // namespace cagepress::logic

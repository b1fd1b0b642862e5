#pragma once

#include "puzzles/logic/tally.hpp"

namespace cagepress::logic {

/// Whether `narrow_cage` can read a cage: it has a rule to keep, and no more cells than a tally holds.
inline bool can_narrow(const Board& board, int cage) {
  const Cage& clue = board.cage(cage);
  return clue.cells.size() <= Tally::capacity && (clue.target != 0 || !cages_may_repeat(board.puzzle().kind));
}

/// Given digits for all of a cage's cells, in its order and with none beyond, keeps those that some filling uses.
/// Says whether there is a filling. Generators and what-ifs ask the same questions over and over, so each thread
/// remembers recent answers; neither the answer nor the work counted depends on that.
bool narrow_cage(const Board& board, int cage, Filling& digits, std::int64_t& work);

/// The candidates of such a cage's cells, in its order.
inline Filling candidates_in(const Board& board, int cage) {
  Filling digits{};
  int count = 0;
  for (const Cell cell : board.cage(cage).cells) digits[count++] = board.at(cell);
  return digits;
}

}  // namespace cagepress::logic

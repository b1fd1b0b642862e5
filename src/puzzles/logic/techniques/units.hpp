#pragma once

#include <optional>
#include <vector>

#include "puzzles/logic/sums.hpp"

namespace cagepress::logic {

/// A printed or hidden cage with two or more open cells, as the techniques that set cages against houses see it.
struct Unit {
  int cage = -1;
  std::optional<OpenSum> hidden{};
  Tally tally{};
  Cells cells{};
  Houses houses{};  ///< Those that hold two or more of its cells.
};

std::optional<Unit> printed_unit(const Board& board, int cage);

/// Appends the hidden cages, each once, from its smallest region.
void add_hidden_units(const Board& board, KnownSums& sums, std::vector<Unit>& units, std::int64_t& work);

/// Cites the unit in the step, and has the step rely on its cells' candidates.
AnyCage cite_unit(Step& step, const Board& board, const Unit& unit);

}  // namespace cagepress::logic

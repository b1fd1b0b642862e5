#pragma once

#include <vector>

#include "puzzles/kinds/kakuro/draft.hpp"

/// What a player sees without pencil marks. A *move* is a cell whose two runs allow only one digit in common.
namespace cagepress::kinds::kakuro {

/// The fewest digits that two crossing runs of the empty grid have in common. One is a first digit in three steps.
int tightest_crossing(const Draft& draft);

/// The moves that are made with fewer than three in sight (two, in a grid of up to twelve cells), before the last six
/// cells: each once for every move that is lacking. The grid is solved twice, a cell at a time, from the top and from
/// the bottom. Totals must finish it. Stops as soon as it has more than `most`.
std::vector<int> lonely_moves(const Draft& draft, int most);

}  // namespace cagepress::kinds::kakuro

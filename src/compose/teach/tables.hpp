#pragma once

#include "compose/teach/worked.hpp"
#include "explain/rules.hpp"

namespace cagepress::compose::teach {

/// The clues that can be made in only one way, for each size in `rules` and up to `largest_cage` cells.
/// Empty if there are none, as in Sudoku.
Blocks forced_tables(const Setting& setting, const explaining::Rules& rules, int largest_cage);

}  // namespace cagepress::compose::teach

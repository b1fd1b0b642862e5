#pragma once

#include "puzzles/kinds/kakuro/plan.hpp"

namespace cagepress::kinds::kakuro {

/// Edits the fill of a draft with one answer, and at most `small_grid_cells`, until long what-ifs finish it and short
/// ones do not. Returns false if a counted budget runs out.
bool defeat_short_what_ifs(Draft& draft, Mover& mover, const Plan& plan, Random& random);

}  // namespace cagepress::kinds::kakuro

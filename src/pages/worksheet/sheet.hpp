#pragma once

#include "pages/layout/plan.hpp"
#include "pages/worksheet/handout.hpp"

namespace cagepress::pages::worksheet {

/// One pupil's pages, each followed by its answers for `solutions: next`. They depend on nobody else's, and say nothing
/// of the level. Throws Error (unmet), naming a setting that works, if the grids would not be legible.
std::vector<PagePlan> sheet_pages(const recipe::Recipe& recipe, const recipe::Contents& contents,
                                  const Handout& handout);

}  // namespace cagepress::pages::worksheet

#pragma once

#include "pages/layout/plan.hpp"
#include "pages/worksheet/handout.hpp"

namespace cagepress::pages::worksheet {

/// The teacher's answer key: each different sheet once, in the order of the class, with its code, names and levels.
/// Throws Error (unmet) if an answer does not fit the paper.
std::vector<PagePlan> key_pages(const recipe::Recipe& recipe, const recipe::Contents& contents,
                                std::span<const Handout> handouts);

}  // namespace cagepress::pages::worksheet

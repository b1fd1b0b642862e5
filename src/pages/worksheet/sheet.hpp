#pragma once

#include "pages/layout/plan.hpp"
#include "pages/worksheet/handout.hpp"
#include "pages/worksheet/help.hpp"

namespace cagepress::pages::worksheet {

/// One handout's pages, each followed by its answers for `solutions: next`. They depend on nobody else's, and say
/// nothing of the level. With `two-up` each is half a page. Throws Misfit if the grids would not be legible.
std::vector<PagePlan> sheet_pages(const recipe::Recipe& recipe, const recipe::Contents& contents,
                                  const Handout& handout, Primers& primers);

/// The top of a pupil's page: the title, week and code, the name and date fields, and the rules. On a page of answers
/// it has the same height.
frame::Frame sheet_heading(const recipe::Recipe& recipe, const Handout& handout, Length width, bool answers);

/// The teacher's answer key: each different sheet once, by week and in the order of the class, with its code, names and
/// levels; then the hints that the sheets hold back.
/// Throws Error (unmet) if an answer does not fit the paper.
std::vector<PagePlan> key_pages(const recipe::Recipe& recipe, const recipe::Contents& contents,
                                std::span<const Handout> handouts, Extent paper);

}  // namespace cagepress::pages::worksheet

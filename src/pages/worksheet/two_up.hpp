#pragma once

#include <vector>

#include "pages/layout/plan.hpp"

/// Two sheets side by side on a page that lies on its long edge.
namespace cagepress::pages::worksheet {

/// The size of the pages of the main document: the recipe's paper, turned if need be for `two-up`.
Extent page_size(const recipe::Recipe& recipe);

/// The size of what a pupil is handed.
Extent sheet_size(const recipe::Recipe& recipe);

/// The first half of the sheets down the left of the pages and the rest down the right, so that the pile is in order
/// once it is cut and its left half is put on top. Sheet i is on page i modulo their number.
std::vector<PagePlan> two_up(const recipe::Recipe& recipe, std::vector<PagePlan> sheets);

}  // namespace cagepress::pages::worksheet

#pragma once

#include <span>

#include "pages/book/grid_plan.hpp"
#include "pages/layout/misfit.hpp"

namespace cagepress::pages::book {

/// Why `plan_grids` finds no plan for `tiles` in a book of `pages` pages: a diagnostic for each chapter at fault, and
/// remedies for the first.
Misfit fit_advice(const recipe::Recipe& recipe, std::span<const Tiles> tiles, int pages);

}  // namespace cagepress::pages::book

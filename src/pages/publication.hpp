#pragma once

#include "pages/layout/plan.hpp"

namespace cagepress::pages {

/// Every page that a recipe prints. It makes no puzzle, draws no numbered grid and opens no file, so it is quick. A
/// layout that cannot meet its printer's or edition's rules throws Error at the recipe's key, naming a setting that
/// works.
Plan plan(const recipe::Recipe& recipe, const recipe::Contents& contents);

/// Throws those errors of `plan` that are certain before any puzzle is made.
void check_before_filling(const recipe::Recipe& recipe);

}  // namespace cagepress::pages

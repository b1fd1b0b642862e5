#pragma once

#include "pages/layout/plan.hpp"

namespace cagepress::pages {

/// Every page that a recipe prints. It makes no puzzle, draws no numbered grid and opens no file, so it is quick. A
/// layout that cannot meet its printer's or edition's rules throws Error at the recipe's key, naming settings that
/// it has tried.
Plan plan(const recipe::Recipe& recipe, const recipe::Contents& contents);

/// Throws those errors of `plan` that are certain before any puzzle is made.
void check_before_filling(const recipe::Recipe& recipe);

/// Whether a build should run that check first. If the puzzles are few, `plan` finds the same and can give exact
/// advice.
bool is_slow_to_fill(recipe::Recipe recipe);

}  // namespace cagepress::pages

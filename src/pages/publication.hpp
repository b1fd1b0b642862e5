#pragma once

#include "pages/book/budget.hpp"
#include "pages/layout/plan.hpp"

namespace cagepress::pages {

/// Every page that a recipe prints. It makes no puzzle, draws no numbered grid and opens no file, so it is quick. A
/// layout that cannot meet its printer's or edition's rules throws Error at the recipe's key, naming settings that
/// it has tried.
Plan plan(const recipe::Recipe& recipe, const recipe::Contents& contents);

/// Those of pages/book/budget.hpp, with refusals as `plan` gives them.
book::Fit fit_of(const recipe::Recipe& recipe, const recipe::Contents& contents);
std::vector<int> counts_for_pages(const recipe::Recipe& recipe, const recipe::Contents& sample, int most);
std::vector<int> counts_with_less_filler(const recipe::Recipe& recipe, const recipe::Contents& contents);

/// Throws those errors of `plan` that are certain before any puzzle is made.
void check_before_filling(const recipe::Recipe& recipe);

/// Whether a build should run that check first. If the puzzles are few, `plan` finds the same and can give exact
/// advice.
bool is_slow_to_fill(recipe::Recipe recipe);

}  // namespace cagepress::pages

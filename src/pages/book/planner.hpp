#pragma once

#include "pages/layout/plan.hpp"

namespace cagepress::pages::book {

/// `pages::plan`, for a book.
Plan plan_book(const recipe::Recipe& recipe, const recipe::Contents& contents);

/// Throws if no puzzles of the sizes asked for could fit their pages, or the printer's limits.
void require_fit(const recipe::Recipe& recipe);

/// Whether their grids would fit whatever their clues.
bool widest_clues_fit(const recipe::Recipe& recipe);

/// Throws unless any such puzzles would: the test of a remedy, while the puzzles are unknown.
void require_sure_fit(const recipe::Recipe& recipe);

}  // namespace cagepress::pages::book

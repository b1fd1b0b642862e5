#pragma once

#include "pages/book/assemble.hpp"

namespace cagepress::pages::book {

/// A book's pages, not yet held to the printer's limits.
struct Layout {
  std::vector<Tiles> tiles{};
  GridPlan grids{};
  Volumes volumes{};
  int thickest = 0;  ///< The page count that decided the gutter.
};

/// Throws Misfit if a grid does not fit.
Layout lay_out(const recipe::Recipe& recipe, const recipe::Contents& contents);

/// `pages::plan`, for a book.
Plan plan_book(const recipe::Recipe& recipe, const recipe::Contents& contents);

/// Throws if no puzzles of the sizes asked for could fit their pages, or the printer's limits.
void require_fit(const recipe::Recipe& recipe);

/// Whether their grids would fit whatever their clues.
bool widest_clues_fit(const recipe::Recipe& recipe);

/// Throws unless any such puzzles would: the test of a remedy, while the puzzles are unknown.
void require_sure_fit(const recipe::Recipe& recipe);

}  // namespace cagepress::pages::book

#pragma once

#include <span>

#include "pages/book/tile.hpp"
#include "recipe/contents.hpp"

/// Books that are too long or too short for their printer.
namespace cagepress::pages::book {

/// What is known of a book's pages.
struct PageCount {
  int total = 0;
  bool exact = true;  ///< Otherwise there are at least `total`.
  int fixed = 0;      ///< Those that do not depend on how many puzzles there are, fillers aside.
  int hints = 0;
};

/// The most pages that the printer binds, on the recipe's paper and stock. 0 if there is no limit.
int page_limit(const recipe::Recipe& recipe);

/// A generous guess at the pages with no grids, hints aside, for a book that has not been laid out.
int allowance_for_text(const recipe::Recipe& recipe, std::span<const Tiles> tiles);

/// Throws Error if the count is outside the printer's limits, saying how many puzzles would be within them. The
/// recipe's edition is sized for its paper.
void require_length(const recipe::Recipe& recipe, std::span<const Tiles> tiles, const PageCount& count);

}  // namespace cagepress::pages::book

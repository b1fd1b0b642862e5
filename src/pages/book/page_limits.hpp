#pragma once

#include <span>

#include "pages/book/tile.hpp"
#include "recipe/contents.hpp"

/// Books that are too long, too short or too near the edge for their printer.
namespace cagepress::pages::book {

/// What is known of a book's pages.
struct PageCount {
  int total = 0;
  bool exact = true;  ///< Otherwise there are at least `total`.
  int fixed = 0;      ///< Those that do not depend on how many puzzles there are, fillers aside.
  int hints = 0;
};

/// A generous guess at the pages with no grids, hints aside, for a book that has not been laid out.
int guess_text_pages(const recipe::Recipe& recipe, std::span<const Tiles> tiles);

/// Throws Misfit if a margin that the recipe gives is under what the printer needs for this many pages.
void require_margins(const recipe::Recipe& recipe, int pages);

/// Throws Misfit if the count is outside the printer's limits. With `pages`, it judges that instead.
void require_length(const recipe::Recipe& recipe, std::span<const Tiles> tiles, const PageCount& count);

/// A printer publishes no limit for a trim that it does not list, so this warns of a book past the nearest one's.
void warn_of_custom_trim(const recipe::Recipe& recipe, int pages, std::vector<Diagnostic>& warnings);

/// Warns of a `price` that would not pay for printing this many pages.
void warn_of_loss(const recipe::Recipe& recipe, int pages, std::vector<Diagnostic>& warnings);

}  // namespace cagepress::pages::book

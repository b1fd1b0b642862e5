#pragma once

#include "pages/layout/plan.hpp"

namespace cagepress::pages::book {

/// `pages::plan`, for a book.
Plan plan_book(const recipe::Recipe& recipe, const recipe::Contents& contents);

// The mistakes in a book that are certain before any puzzle is made. Both checks are quick.

/// Throws for every text of the user's that holds a character which its font lacks, or is too long to be a title.
void require_printable(const recipe::Recipe& recipe);

/// Throws if no puzzles of the sizes asked for could fit their pages, or the printer's limits.
void require_fit(const recipe::Recipe& recipe);

}  // namespace cagepress::pages::book

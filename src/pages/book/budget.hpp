#pragma once

#include <vector>

#include "recipe/contents.hpp"

/// How many puzzles suit a book's `pages`, judged from a sample of them.
namespace cagepress::pages::book {

inline constexpr int most_filler_pages = 3;

/// How a book's puzzles fill its `pages`.
struct Fit {
  int excess = 0;   ///< Pages too many.
  int fillers = 0;  ///< Pages that hold nothing, those at the end included.
  int padding = 0;  ///< Those at the end.
};

Fit fit_of(const recipe::Recipe& recipe, const recipe::Contents& contents);

/// A count for each chapter, in proportion to its share: as many puzzles as fit, and at most `most` in all. Chapters
/// are rounded up by a page where that spares filler. `sample` has at least one puzzle of each chapter. If not even
/// one each fits, that is the answer.
std::vector<int> counts_for_pages(const recipe::Recipe& recipe, const recipe::Contents& sample, int most);

/// The counts of `contents`, raised in those chapters where a page of puzzles can take the place of a filler, until few
/// enough are left.
std::vector<int> counts_with_less_filler(const recipe::Recipe& recipe, const recipe::Contents& contents);

}  // namespace cagepress::pages::book

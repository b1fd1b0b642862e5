#pragma once

#include <span>

#include "pages/book/grid_plan.hpp"
#include "pages/layout/misfit.hpp"

namespace cagepress::pages::book {

/// Chapters whose `per-page` has the same place share one setting, and so one remedy.
inline bool same_place(const Place& one, const Place& other) {
  return one.file == other.file && one.line == other.line && one.column == other.column;
}

/// Why `plan_grids` finds no plan for `tiles` in a book of `pages` pages: a diagnostic for each chapter at fault, and
/// remedies for the first.
Misfit fit_advice(const recipe::Recipe& recipe, std::span<const Tiles> tiles, int pages);

}  // namespace cagepress::pages::book

#pragma once

#include <span>

#include "pages/book/tile.hpp"
#include "recipe/contents.hpp"

namespace cagepress::pages::book {

/// Why `plan_grids` finds no plan for `tiles` in a book of `pages` pages: a diagnostic for each chapter at fault, with
/// settings that have been tried and work. They are tried on `worst`, the same tiles with the widest clues that they
/// may turn out to have.
std::vector<Diagnostic> fit_advice(const recipe::Recipe& recipe, std::span<const Tiles> tiles,
                                   std::span<const Tiles> worst, int pages);

}  // namespace cagepress::pages::book

#pragma once

#include "recipe/recipe.hpp"

namespace cagepress::pages {

/// Throws Error for every text of the user's that holds a character which its font lacks, or is past its limit, each at
/// the line that holds it. It needs no puzzles.
void require_printable(const recipe::Recipe& recipe);

}  // namespace cagepress::pages

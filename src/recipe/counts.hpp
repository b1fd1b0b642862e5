#pragma once

#include <span>
#include <string>
#include <vector>

#include "recipe/recipe.hpp"

/// The counts of a book's chapters, which `pages` chooses.
namespace cagepress::recipe {

/// One puzzle for each chapter. Beside chapters that make puzzles, one with `from` prints all of its own.
std::vector<int> least_counts(const Book& book);

/// The recipe with these counts. A chapter with `from` keeps the first of its puzzles, and cannot grow.
Recipe with_counts(Recipe recipe, std::span<const int> counts);

/// `pages` and the chapters' proportions, as the lock keeps them: `120 pages, 2:1`. Empty without `pages`.
std::string budget_code(const Book& book);

}  // namespace cagepress::recipe

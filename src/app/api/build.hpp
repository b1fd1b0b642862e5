#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "cagepress/cagepress.hpp"
#include "recipe/read/recipe.hpp"

namespace cagepress::api {

struct Built {
  BuildReport report{};
  std::vector<std::string> notes{};  ///< What happened to the lock and to leftover files, a sentence each.
  std::string puzzle_list{};         ///< As in NAME.puzzles.jsonl.
};

/// Fills the recipe's slots, prints and checks everything, and only then puts the lock and the files in place.
Built build_recipe(World& world, const recipe::Recipe& recipe, const BuildOptions& options);

struct Survey {
  int locked = 0;   ///< Puzzles that are already chosen, and were verified again.
  int to_make = 0;  ///< Puzzles that a build would make.
  std::vector<Diagnostic> warnings{};
};

/// Finds the mistakes that need no new puzzle to be found: in the lock, the guest puzzles and the layout.
Survey survey_recipe(World& world, const recipe::Recipe& recipe, int jobs);

}  // namespace cagepress::api

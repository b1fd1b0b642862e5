#pragma once

#include "base/files/world.hpp"
#include "recipe/recipe.hpp"

namespace cagepress::recipe {

/// Reads a recipe and the files that it names, locks aside. Each override is a `--set`'s `KEY=VALUE`. Throws one Error
/// with every mistake: as `unmet` if they are all well-formed requests that are out of reach.
Recipe read_recipe(World& world, const std::filesystem::path& path, const std::vector<std::string>& overrides = {});

/// The same for the bytes of a recipe that stands, or would stand, at `path`.
Recipe parse_recipe(World& world, const std::string& bytes, const std::filesystem::path& path,
                    const std::vector<std::string>& overrides = {});

/// Whether decoded text is meant as a recipe rather than as puzzles: for `check`, which takes either.
bool looks_like_recipe(std::string_view text);

/// Narrows a column to the batch of `build --only`. Throws Error if that has no issue, or the recipe is no column.
void keep_batch(Recipe& recipe, const std::string& dates);

}  // namespace cagepress::recipe

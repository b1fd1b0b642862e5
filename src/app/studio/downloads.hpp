#pragma once

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "app/studio/recipe_file.hpp"

namespace cagepress::studio {

/// What a build's files are called when they are taken away.
struct Downloads {
  using File = std::pair<std::filesystem::path, std::string>;  ///< Its name in the folder, and in the ZIP.

  std::string zip{};
  std::vector<File> files{};
};

/// They are named as in the output folder, but after the title while the recipe has the name of its starting point,
/// which the user did not choose.
Downloads downloads_of(const RecipeFile& recipe, const std::vector<std::filesystem::path>& built);

}  // namespace cagepress::studio

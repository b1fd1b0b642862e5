#include "app/studio/downloads.hpp"

#include <algorithm>

#include "app/api/editing/recipe_text.hpp"
#include "app/studio/file_names.hpp"
#include "cagepress/cagepress.hpp"

namespace cagepress::studio {
namespace {

// The studio may have added to it: "booklet-2-copy", "booklet-volume-3".
bool is_named_by_gallery(const std::string& stem) {
  if (api::bundled_file("templates/gallery/" + stem + ".yaml")) return true;
  const std::size_t dash = stem.rfind('-');
  if (dash == std::string::npos) return false;
  const std::string last = stem.substr(dash + 1);
  const bool added = last == "copy" || last == "volume" || last.find_first_not_of("0123456789") == std::string::npos;
  return added && is_named_by_gallery(stem.substr(0, dash));
}

// A column's title may follow the weekday, or hold placeholders, and then names nothing.
std::string download_stem(const std::string& stem, const api::Json& values) {
  if (!is_named_by_gallery(stem)) return stem;
  const std::string title = api::text_under(values, "title");
  const std::string words = title.find('{') == std::string::npos ? stem_for_title(title) : "";
  // The volumes of a series may share their title.
  return words.empty() ? stem : words + stem.substr(std::min(stem.rfind("-volume-"), stem.size()));
}

}  // namespace

Downloads downloads_of(const RecipeFile& recipe, const std::vector<std::filesystem::path>& built) {
  const std::string stem = std::filesystem::path(recipe.name()).stem().string();
  const std::string wanted = download_stem(stem, recipe.values());
  Downloads downloads{wanted + ".zip"};
  for (const std::filesystem::path& file : built) {
    std::filesystem::path name;
    for (const std::filesystem::path& part : file.lexically_relative(BuildOptions().output)) {
      const std::string own = part.string();
      name /= own.starts_with(stem) ? wanted + own.substr(stem.size()) : own;
    }
    downloads.files.emplace_back(file, name.generic_string());
  }
  return downloads;
}

}  // namespace cagepress::studio

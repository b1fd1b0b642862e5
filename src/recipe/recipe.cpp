#include "recipe/recipe.hpp"

#include <algorithm>
#include <array>

#include "base/files/decode.hpp"

namespace cagepress::recipe {

std::string_view id_of(Format format) {
  return std::array{"pdf", "svg", "png", "eps", "html"}[static_cast<int>(format)];
}

Place Recipe::place_of(std::string_view key) const {
  const auto found = places.find(key);
  return found != places.end() ? found->second : Place{files::display_name(path)};
}

bool Recipe::wants(Format format) const { return std::find(formats.begin(), formats.end(), format) != formats.end(); }

std::filesystem::path Recipe::lock_path() const { return path.parent_path() / (name + ".lock"); }

bool Recipe::hides(Hidden what) const { return std::ranges::count(hidden, what) > 0; }

bool Recipe::has_pages() const { return formats != std::vector{Format::html} || (use() == Use::book && book().cover); }

}  // namespace cagepress::recipe

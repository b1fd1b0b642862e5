#include "app/api/editing/recipe_order.hpp"

#include <algorithm>
#include <array>

namespace cagepress::api::editing {
namespace {

std::optional<std::ptrdiff_t> rank_of(std::string_view name, const Home& home) {
  constexpr auto opening =
      std::to_array<std::string_view>({"name", "title", "subtitle", "series", "volume", "author", "text"});
  const recipe::Key* key = home.find(name);
  if (key == nullptr) return std::nullopt;
  const auto* early = std::ranges::find(opening, key->name);
  return early != opening.end() ? early - opening.end() : key - recipe::all_keys().data();
}

// Chapters, pupils and the like, which close a recipe.
bool is_roll(const yaml::Node& entry, const Home& home) {
  const Home inner = home.inside(entry.key);
  if (inner.is(recipe::KeyType::chapters) || inner.is(recipe::KeyType::special)) return true;
  return entry.is_list() && std::ranges::any_of(entry.children, &yaml::Node::is_map);
}

bool is_long(const yaml::Node& entry, const Home& home) {
  return home.key == nullptr && (yaml::has_lines(entry) || (entry.is_map() && home.inside(entry.key).scope != 0));
}

}  // namespace

std::size_t place_for(const yaml::Node& entry, const yaml::Node& map, const Home& home) {
  const std::vector<yaml::Node>& entries = map.children;
  const std::optional<std::ptrdiff_t> rank = rank_of(entry.key, home);
  if (home.scope == 0 || is_roll(entry, home)) return entries.size();
  const std::size_t roll =
      std::ranges::find_if(entries, [&](const yaml::Node& other) { return is_roll(other, home); }) - entries.begin();
  if (!rank || is_long(entry, home)) return roll;
  std::size_t position = 0;
  std::optional<std::ptrdiff_t> nearest;
  for (std::size_t i = 0; i < roll; ++i) {
    const std::optional<std::ptrdiff_t> other = rank_of(entries[i].key, home);
    if (other >= rank || other <= nearest || is_long(entries[i], home)) continue;
    nearest = other;
    position = i + 1;
  }
  return position;
}

}  // namespace cagepress::api::editing

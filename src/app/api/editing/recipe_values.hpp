#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/api/json.hpp"
#include "base/yaml/edit.hpp"
#include "recipe/read/keys.hpp"

/// The parts of recipe_text.hpp.
namespace cagepress::api::editing {

/// What the table of keys says of a value, or of the items of a list.
struct Home {
  const recipe::Key* key = nullptr;  ///< Whose value it is, if any key's.
  unsigned scope = 0;                ///< That of its own keys; none if they are weekdays, dates or names.

  bool is(recipe::KeyType type) const { return key != nullptr && key->type == type; }
  /// The key of that name, if it may stand here.
  const recipe::Key* find(std::string_view name) const { return recipe::find_key(name, scope); }
  /// Of the value under a name.
  Home inside(std::string_view name) const;
};

Home home_of(const yaml::Node& root, const yaml::Route& route);

/// Opens a recipe as its reader would, whatever mistakes it has in its values. Throws Error if it is no map.
yaml::Editor open_recipe(const std::string& text);

/// As `values_of` shows it. Each node is at the same route as in `root`, but text such as `pdf, svg` becomes a list.
yaml::Node tidied_values(const yaml::Node& root);

/// Where a map has a key, in any spelling.
std::optional<std::size_t> position_of(const yaml::Node& map, std::string_view key);

Json as_json(const yaml::Node& node);
/// The path of a route.
Json path_of(const yaml::Node& root, const yaml::Route& route);

/// Numbers and booleans become text. Throws Error for text that a recipe cannot hold.
yaml::Node as_node(const Json& value);

}  // namespace cagepress::api::editing

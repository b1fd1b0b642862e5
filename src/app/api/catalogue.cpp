#include "app/api/catalogue.hpp"

#include <nlohmann/json.hpp>

#include <array>

#include "app/api/reference.hpp"
#include "base/text.hpp"
#include "recipe/read/keys.hpp"

namespace cagepress::api {
namespace {

Json key_json(const recipe::Key& key) {
  // In the order of `Scope` and of `KeyType`.
  constexpr std::array scopes{"book", "column",   "worksheets", "chapter", "pupil",  "cover",
                              "page", "generate", "margins",    "issue",   "special"};
  constexpr std::array types{"text", "prose", "flag",    "number",   "length", "choice",  "open-choice", "list",
                             "page", "cover", "margins", "chapters", "pupils", "puzzles", "special"};
  Json within = Json::array();
  for (std::size_t bit = 0; bit < scopes.size(); ++bit) {
    if ((key.scopes >> bit & 1U) != 0) within.push_back(scopes[bit]);
  }
  return {{"name", key.name}, {"scopes", within},           {"type", types.at(static_cast<int>(key.type))},
          {"help", key.help}, {"choices", choices_of(key)}, {"byWeekday", key.by_weekday}};
}

}  // namespace

Json catalogue() {
  Json all{{"keys", Json::array()}};
  for (const recipe::Key& key : recipe::all_keys()) all["keys"].push_back(key_json(key));
  for (const std::string& name : listing_names()) {
    const std::string lines = listing_named(name, std::nullopt, true);
    for (const std::string_view line : split(trimmed(lines), '\n')) all[name].push_back(Json::parse(line));
  }
  return all;
}

}  // namespace cagepress::api

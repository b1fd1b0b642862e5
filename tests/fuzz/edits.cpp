// Recipes that are edited in place. The input also gives the words to set, a hint, and the seed of the edits.
#include <array>
#include <nlohmann/json.hpp>

#include "app/api/editing/recipe_text.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "fuzz.hpp"

namespace cagepress::fuzzing {
namespace {

using api::Json;

Json some_path(const Json& values, Random& random) {
  Json path = Json::array();
  for (const Json* value = &values;
       value->is_structured() && !value->empty() && (path.empty() || random.percent(70));) {
    const int position = random.below(static_cast<int>(value->size()));
    const auto entry = std::next(value->begin(), position);
    path.push_back(value->is_object() ? Json(entry.key()) : Json(position));
    value = &*entry;
  }
  return path;
}

void edit_recipe(const std::string& text) {
  if (!files::is_utf8(text)) return;
  const Json values = api::values_of(text);
  if (values.is_null()) return;
  Random random(checksum(text));
  const std::string words(cut_to(text, random.below(60)));
  const Place place{"r.yaml", random.below(12), random.below(12), random.below(8)};
  const std::size_t comment = text.find("# ");
  const std::string hint = comment == std::string::npos ? text : text.substr(comment + 2);
  require(api::as_mistakes({{words, hint, place}}, "r.yaml", text)[0]["remedies"].size() <= 4, "remedies are few");

  const Json edit{{"op", random.pick(std::array{"set", "remove", "insert", "move", "rename"})},
                  {"path", some_path(values, random)},
                  {"value", random.pick(std::array{Json(words), Json::array({words}), Json{{"text", words}}})},
                  {"to", random.percent(70) ? Json(0) : Json("title")}};
  // Many of these edits do not suit their path, and the recipe is none the worse for that.
  std::string result = text;
  try {
    result = api::edited(text, Json::array({edit}));
  } catch (const Error& error) {
    require(files::is_utf8(error.what()), "a refusal is valid text", error.what());
  }
  require(files::is_utf8(result) && api::values_of(result).is_object(), "an edited recipe can be read", result);

  const std::string titled = api::edited(result, {{{"op", "set"}, {"path", {"title"}}, {"value", words}}});
  require(api::values_of(titled)["title"] == replaced(replaced(words, "\r\n", "\n"), "\r", "\n"), "a title reads back",
          titled);
}

}  // namespace
}  // namespace cagepress::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return cagepress::fuzzing::feed(data, size, cagepress::fuzzing::edit_recipe);
}

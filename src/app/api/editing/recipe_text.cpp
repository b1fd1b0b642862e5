#include "app/api/editing/recipe_text.hpp"

#include <nlohmann/json.hpp>

#include "app/api/editing/recipe_remedies.hpp"

namespace cagepress::api {
namespace {

std::optional<yaml::Editor> opened_if_sound(const std::string& text) {
  try {
    return editing::open_recipe(text);
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

Json values_of(const std::string& text) {
  const std::optional<yaml::Editor> editor = opened_if_sound(text);
  return editor ? editing::as_json(editing::tidied_values(editor->root())) : Json();
}

Json as_mistake(const Diagnostic& diagnostic, const std::string& file, const std::string& text) {
  const Place& place = diagnostic.place;
  Json mistake{{"message", diagnostic.message},
               {"hint", diagnostic.hint},
               {"warning", diagnostic.warning},
               {"file", place.file},
               {"line", place.line},
               {"column", place.column},
               {"length", place.length},
               {"quote", place.text},
               {"path", nullptr},
               {"remedies", Json::array()}};
  const std::optional<yaml::Editor> editor = opened_if_sound(text);
  if (!editor) return mistake;
  const yaml::Node values = editing::tidied_values(editor->root());
  const std::optional<editing::Blame> blame = editing::blame_for(diagnostic, file, *editor, values);
  if (!blame) return mistake;
  mistake["path"] =
      blame->route.empty() ? editing::path_named(diagnostic.message, values) : editing::path_of(values, blame->route);
  mistake["remedies"] = editing::remedies_for(diagnostic, *blame, *editor, values);
  return mistake;
}

}  // namespace cagepress::api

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

Json mistake_json(const Diagnostic& diagnostic) {
  const Place& place = diagnostic.place;
  return {{"message", diagnostic.message},
          {"hint", diagnostic.hint},
          {"warning", diagnostic.warning},
          {"file", place.file},
          {"line", place.line},
          {"column", place.column},
          {"length", place.length},
          {"quote", place.text},
          {"path", nullptr},
          {"remedies", Json::array()}};
}

}  // namespace

Json values_of(const std::string& text) {
  const std::optional<yaml::Editor> editor = opened_if_sound(text);
  return editor ? editing::as_json(editing::tidied_values(editor->root())) : Json();
}

std::string text_under(const Json& values, const std::string& key) {
  return values.contains(key) && values.at(key).is_string() ? values.at(key).get<std::string>() : "";
}

Json set_edit(const Json& path, const Json& value) {
  return {{"op", "set"}, {"path", path.is_string() ? Json::array({path}) : path}, {"value", value}};
}

Json as_mistakes(const std::vector<Diagnostic>& diagnostics, const std::string& file, const std::string& text) {
  Json mistakes = Json::array();
  for (const Diagnostic& diagnostic : diagnostics) mistakes.push_back(mistake_json(diagnostic));
  const std::optional<yaml::Editor> editor = diagnostics.empty() ? std::nullopt : opened_if_sound(text);
  if (!editor) return mistakes;
  const yaml::Node values = editing::tidied_values(editor->root());
  // Each remedy is tried on the whole text, so a very long one has remedies for its first mistakes alone.
  const std::size_t most_remedied = 1 + 500'000 / (text.size() + 1);
  for (std::size_t at = 0; at < diagnostics.size(); ++at) {
    const Diagnostic& diagnostic = diagnostics[at];
    const std::optional<editing::Blame> blame = editing::blame_for(diagnostic, file, *editor, values);
    if (!blame) continue;
    mistakes[at]["path"] =
        blame->route.empty() ? editing::path_named(diagnostic.message, values) : editing::path_of(values, blame->route);
    if (at < most_remedied) mistakes[at]["remedies"] = editing::remedies_for(diagnostic, *blame, *editor, values);
  }
  return mistakes;
}

}  // namespace cagepress::api

#include "app/api/reference.hpp"

#include <fmt/format.h>

#include "base/files/world.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/yaml/document.hpp"
#include "puzzles/model/names.hpp"
#include "recipe/read/families.hpp"
#include "recipe/read/keys.hpp"

namespace cagepress::api {
namespace {

std::string value_name(const recipe::Key& key) {
  if (key.type == recipe::KeyType::flag) return "";
  if (key.type == recipe::KeyType::number) return "N";
  std::string name(key.type == recipe::KeyType::choice ? key.choices : key.name);
  for (char& c : name) c = c == ' ' ? '|' : key.type == recipe::KeyType::choice ? c : static_cast<char>(c - 'a' + 'A');
  return key.name == "teach" ? "TECHNIQUE" : name;
}

}  // namespace

NameMatch match_name(std::string_view word, const std::vector<std::string>& names) {
  const std::string close = nearest(word, names);
  return {.nearest = close, .exact = !close.empty() && close == folded(word), .hint = suggestion(word, names)};
}

int whole_number(std::string_view field, std::string_view text, int most) {
  const std::optional<std::uint64_t> value = parse_number(text);
  if (value && *value >= 1 && *value <= static_cast<std::uint64_t>(most)) return static_cast<int>(*value);
  throw Error(Failure::bad_input,
              fmt::format("{} takes a whole number from 1 to the limit of {}, not `{}`", field, most, text));
}

std::optional<bool> yes_or_no(std::string_view word) {
  yaml::Mistakes ignored;
  return yaml::flag_of({.type = yaml::Node::Type::text, .text = std::string(word)}, ignored);
}

std::vector<std::string> kind_names() {
  return words_for(all_kinds, [](Kind kind) { return id_of(kind); });
}

std::string generate_command_for(std::string_view word) {
  if (parse_kind(word)) return fmt::format("cagepress generate {}", word);
  const std::optional<Family> family = recipe::variant_named(word);
  return family ? fmt::format("cagepress generate {} --variant {}", id_of(family->kind), id_of(family->variant)) : "";
}

Kind kind_named(std::string_view word) {
  if (const std::optional<Kind> kind = parse_kind(word)) return *kind;
  if (const std::optional<Family> family = recipe::variant_named(word)) {
    throw Error(Failure::bad_input, fmt::format("`{}` is a variant of `{}`, not a kind", word, id_of(family->kind)),
                fmt::format("to make one, try `{}`", generate_command_for(word)));
  }
  throw Error(Failure::bad_input, fmt::format("`{}` is not a kind of puzzle", word), suggestion(word, kind_names()));
}

std::vector<PuzzleKey> puzzle_keys() {
  std::vector<PuzzleKey> keys;
  for (const recipe::Key& key : recipe::all_keys()) {
    if ((key.scopes & recipe::in_generate) == 0 || key.name == "kind") continue;
    keys.push_back({std::string(key.name), value_name(key), description_of(key), std::string(key.choices)});
  }
  return keys;
}

std::vector<std::string> starter_names() { return {"book", "column", "worksheet"}; }

Starter starter_named(std::string_view word) {
  const NameMatch match = match_name(folded(word) == "worksheets" ? "worksheet" : word, starter_names());
  if (!match.exact) throw Error(Failure::bad_input, fmt::format("there is no starter called `{}`", word), match.hint);
  const std::filesystem::path file = World::bundled() / "templates/starters" / (match.nearest + ".yaml");
  return {match.nearest, World().text(file, limits::recipe_bytes, "starter")};
}

}  // namespace cagepress::api

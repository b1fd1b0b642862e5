#include "app/api/editing/recipe_values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/files/decode.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "puzzles/model/names.hpp"
#include "recipe/read/phrases.hpp"
#include "recipe/read/syntax.hpp"

namespace cagepress::api::editing {
namespace {

using recipe::KeyType;

unsigned scope_within(KeyType type) {
  switch (type) {
    case KeyType::page: return recipe::in_page;
    case KeyType::cover: return recipe::in_cover;
    case KeyType::margins: return recipe::in_margins;
    case KeyType::chapters: return recipe::in_chapter;
    case KeyType::pupils: return recipe::in_pupil;
    case KeyType::puzzles: return recipe::in_issue;
    default: return 0;
  }
}

std::optional<std::string> choice_meant(const yaml::Node& node, const recipe::Key& key) {
  yaml::Mistakes ignored;
  if (key.type == KeyType::flag || key.type == KeyType::cover) {
    const std::optional<bool> flag = yaml::flag_of(node, ignored);
    return flag ? std::optional<std::string>(*flag ? "yes" : "no") : std::nullopt;
  }
  if (key.name == "kind" || key.type == KeyType::puzzles) {
    if (const std::optional<Kind> kind = parse_kind(recipe::tidied(node.text))) return std::string(id_of(*kind));
  }
  const std::vector<std::string> choices = recipe::choices_of(key);
  if (key.name == "operations") {
    const std::optional<Operation> operation = parse_operation(node.text);
    if (operation && *operation <= Operation::divide) return choices.at(static_cast<std::size_t>(*operation));
  }
  const auto choice = std::ranges::find(choices, replaced(folded(node.text), "color", "colour"));
  return choice == choices.end() ? std::nullopt : std::optional(*choice);
}

// Anywhere but under `|`, each line break parts paragraphs. An editor shows a blank line there, which does so anywhere.
void part_paragraphs(yaml::Node& node) {
  if (node.keeps_lines) return;
  const std::size_t end = node.text.find_last_not_of('\n') + 1;
  const std::string body = replaced(replaced(node.text.substr(0, end), "\n\n", "\n"), "\n", "\n\n");
  node.text.replace(0, end, body);
  node.keeps_lines = true;
}

void tidy_value(yaml::Node& node, const Home& home, bool listed) {
  const bool takes_commas = home.is(KeyType::list) && !home.key->choices.empty();
  if (takes_commas && !listed && node.text.find(',') != std::string::npos) {
    yaml::Mistakes ignored;
    node.children = recipe::comma_items(node, ignored);
    node.type = yaml::Node::Type::list;
    node.text.clear();
  }
  if (node.is_text() && home.key != nullptr) {
    node.text = choice_meant(node, *home.key).value_or(node.text);
    if (home.is(KeyType::prose) || home.is(KeyType::page)) part_paragraphs(node);
  }
  for (yaml::Node& child : node.children) {
    const Home inner = node.is_map() ? home.inside(child.key) : home;
    if (node.is_list()) child.key.clear();
    if (node.is_map() && home.scope != 0 && inner.key != nullptr) child.key = inner.key->name;
    tidy_value(child, inner, node.is_list());
  }
}

std::string recipe_text_of(const std::string& typed) {
  std::string text = replaced(replaced(typed, "\r\n", "\n"), "\r", "\n");
  if (!files::is_utf8(replaced(text, {"\0", 1}, ""))) throw Error(Failure::bad_input, "this text is not valid UTF-8");
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool upper = text[at] == '\xC2';  // U+0080 to U+00BF are this byte and then their own.
    const auto code = static_cast<unsigned char>(text[upper ? at + 1 : at]);
    if (upper ? code < 0xA0 : (code < ' ' && code != '\n' && code != '\t') || code == 0x7F) {
      throw Error(Failure::bad_input, fmt::format("this text holds U+{:04X}, which cannot be printed", unsigned{code}),
                  "remove it: it is invisible, and often comes with pasted text");
    }
  }
  return text;
}

yaml::Node node_at_depth(const Json& value, int depth) {
  using Type = yaml::Node::Type;
  if (depth > limits::nesting)
    throw Error(Failure::bad_input, fmt::format("this is nested past the limit of {} deep", limits::nesting));
  if (value.is_null()) return {};
  if (value.is_boolean()) return {.type = Type::text, .text = value.get<bool>() ? "yes" : "no"};
  if (value.is_string())
    return {.type = Type::text, .text = recipe_text_of(value.get<std::string>()), .keeps_lines = true};
  if (!value.is_structured()) return {.type = Type::text, .text = value.dump()};
  yaml::Node node{.type = value.is_array() ? Type::list : Type::map};
  for (auto entry = value.begin(); entry != value.end(); ++entry) {
    yaml::Node child = node_at_depth(*entry, depth + 1);
    if (node.is_map()) child.key = recipe_text_of(entry.key());
    if (node.is_map() && (trimmed(child.key).empty() || node.find(child.key) != nullptr))
      throw Error(Failure::bad_input, fmt::format("the key {} is empty or comes twice", yaml::cited(child.key)));
    node.children.push_back(std::move(child));
  }
  return node;
}

}  // namespace

Home Home::inside(std::string_view name) const {
  if (is(KeyType::special)) return {nullptr, recipe::in_special};
  if (scope == 0) return {key, 0};
  const recipe::Key* inner = find(name) != nullptr ? find(name) : recipe::find_key(name, ~0U);
  return {inner, inner == nullptr ? 0 : scope_within(inner->type)};
}

Home home_of(const yaml::Node& root, const yaml::Route& route) {
  Home home{nullptr, recipe::in_book};
  if (root.find("chapters") == nullptr) {
    if (root.find("pupils") != nullptr) home.scope = recipe::in_worksheets;
    if (root.find("dates") != nullptr && root.find("from") == nullptr) home.scope = recipe::in_column;
  }
  const yaml::Node* node = &root;
  for (const std::size_t position : route) {
    if (node->is_map()) home = home.inside(node->children.at(position).key);
    node = &node->children.at(position);
  }
  return home;
}

yaml::Editor open_recipe(const std::string& text) {
  yaml::Editor editor(text, [](const std::string& typed) {
    yaml::Mistakes ignored;
    return recipe::parse_keys(typed, "recipe", ignored);
  });
  if (!editor.root().is_map())
    throw Error(Failure::bad_input, "this is not a recipe", "a recipe is lines of `key: value`", editor.root().place());
  return editor;
}

yaml::Node tidied_values(const yaml::Node& root) {
  yaml::Node values = root;
  recipe::respell_colours(values);
  tidy_value(values, home_of(root, {}), false);
  return values;
}

std::optional<std::size_t> position_of(const yaml::Node& map, std::string_view key) {
  const yaml::Node* child = map.find(key);
  return child == nullptr ? std::nullopt : std::optional<std::size_t>(child - map.children.data());
}

Json as_json(const yaml::Node& node) {
  if (node.is_empty()) return nullptr;
  if (node.is_text()) return node.text;
  Json value = node.is_list() ? Json::array() : Json::object();
  for (const yaml::Node& child : node.children) {
    if (node.is_list()) value.push_back(as_json(child));
    // Indexing would search all the keys so far.
    if (node.is_map()) value.get_ref<Json::object_t&>().emplace_back(child.key, as_json(child));
  }
  return value;
}

Json path_of(const yaml::Node& root, const yaml::Route& route) {
  Json path = Json::array();
  const yaml::Node* node = &root;
  for (const std::size_t position : route) {
    path.push_back(node->is_map() ? Json(node->children.at(position).key) : Json(position));
    node = &node->children.at(position);
  }
  return path;
}

yaml::Node as_node(const Json& value) { return node_at_depth(value, 0); }

}  // namespace cagepress::api::editing

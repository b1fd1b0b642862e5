#include "recipe/read/syntax.hpp"

#include "base/text.hpp"
#include "recipe/read/dates.hpp"
#include "recipe/read/keys.hpp"

namespace cagepress::recipe {
namespace {

// `{blurb: Two hundred puzzles, each with one answer}` is one blurb. `{title: A, count 5}` is a mistake.
bool runs_on(std::string_view name, std::string_view piece) {
  const Key* key = find_key(name, ~0U);
  const bool takes_commas = key != nullptr && (key->type == KeyType::text || key->type == KeyType::prose ||
                                               key->type == KeyType::list || key->type == KeyType::number);
  return takes_commas && find_key(piece.substr(0, piece.find_first_of(" :=")), ~0U) == nullptr;
}

// Under a key that takes prose, `Note: start small` is a paragraph. `count: 5` is a key that has strayed there,
// though `Title: The Book` may be one of a list of paragraphs.
bool is_paragraph(std::string_view name, std::string_view opening, bool listed) {
  const Key* key = find_key(name, ~0U);
  const bool takes_paragraphs =
      key != nullptr && (key->type == KeyType::prose || (listed && key->type == KeyType::page));
  const Key* stray = find_key(opening, ~0U);
  return takes_paragraphs && (stray == nullptr || (listed && stray->name != opening));
}

// In a column, `sat: Prize puzzle` gives a weekday its own text.
bool is_column_paragraph(std::string_view name, std::string_view opening, bool listed) {
  return (listed || !parse_weekdays(opening)) && is_paragraph(name, opening, listed);
}

}  // namespace

yaml::Node parse_keys(const std::string& bytes, const std::string& file, yaml::Mistakes& mistakes) {
  yaml::Node root = yaml::parse(bytes, file, mistakes, runs_on, is_paragraph);
  if (root.find("dates") == nullptr || root.find("from") != nullptr || root.find("text") == nullptr) return root;
  mistakes = {};
  return yaml::parse(bytes, file, mistakes, runs_on, is_column_paragraph);
}

yaml::Node parse_value(const std::string& key, const std::string& value, const std::string& where,
                       yaml::Mistakes& mistakes) {
  const auto under_key = [&](std::string_view name, std::string_view opening, bool listed) {
    return is_paragraph(name.empty() ? key : name, opening, listed);
  };
  return yaml::parse(value, where, mistakes, runs_on, under_key);
}

void respell_colours(yaml::Node& root) {
  for (yaml::Node& child : root.children) {
    if (folded(child.key) != "cover" || child.find("colours") != nullptr) continue;
    for (yaml::Node& setting : child.children) {
      if (folded(setting.key) == "colors") setting.key = "colours";
    }
  }
}

}  // namespace cagepress::recipe

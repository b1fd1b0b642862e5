#include "recipe/read/reading.hpp"

#include <fmt/format.h>

#include <array>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "recipe/read/phrases.hpp"

namespace cagepress::recipe {
namespace {

std::string_view home_of(const Key& key) {
  if ((key.scopes & in_cover) != 0) return "under `cover`";
  if ((key.scopes & in_margins) != 0) return "under `margins`";
  if ((key.scopes & in_book) != 0) return "at the top of a book's recipe";
  if ((key.scopes & in_column) != 0) return "at the top of a column's recipe, which has `dates`";
  if ((key.scopes & in_worksheets) != 0) return "at the top of a recipe for worksheets, which has `pupils`";
  if ((key.scopes & in_pupil) != 0) return "to an item of `pupils`";
  return "under `dedication`, `introduction` or `closing`";
}

// Words that people expect to be keys, and what to type instead.
std::string_view advice_on(std::string_view word) {
  constexpr auto advice = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"difficulty grade", "did you mean `level`?"},
       {"puzzles number amount quantity", "did you mean `count`?"},
       {"pages page-count length", "the pages follow from `count` and `per-page`"},
       {"type puzzle puzzle-type game", "did you mean `kind`?"},
       {"students class names roster children", "did you mean `pupils`?"},
       {"answers answer-key key", "did you mean `solutions`?"},
       {"trim trim-size page-size paper-size", "did you mean `paper`?"},
       {"grid grid-size", "did you mean `size`?"},
       {"puzzles-per-page", "did you mean `per-page`?"},
       {"start end start-date end-date", "write `dates: FIRST to LAST`"},
       {"font fonts style", "fonts come with a `theme`"},
       {"left right gutter inner outer", "the sides of `margins` are `inside`, `outside`, `top` and `bottom`"},
       {"output formats", "did you mean `format`?"}});
  for (const auto& [words, hint] : advice) {
    if (is_among(word, words)) return hint;
  }
  return "";
}

std::string_view scope_name(Scope scope) {
  switch (scope) {
    case in_book: return "at the top of a book";
    case in_column: return "in a column";
    case in_worksheets: return "in worksheets";
    case in_chapter: return "in a chapter";
    case in_pupil: return "for one pupil";
    case in_cover: return "in a cover";
    default: return "here";
  }
}

}  // namespace

bool Reading::admit(std::int64_t count, const yaml::Node& node) {
  const bool was_within = puzzles <= limits::puzzles_in_build;
  puzzles += count;
  if (was_within && puzzles > limits::puzzles_in_build) {
    mistakes.add(node, "this takes the recipe past the limit of 20,000 puzzles in one build",
                 "split it into several recipes; `avoid` keeps them from sharing puzzles");
  }
  return puzzles <= limits::puzzles_in_build;
}

bool Reading::check_keys(const yaml::Node& map, Scope scope) {
  std::vector<std::string> known = key_names(scope);
  if (!map.is_map()) return yaml::check_keys(map, known, mistakes);
  for (const yaml::Node& child : map.children) {
    const Key* elsewhere = find_key(child.key, ~0U);
    std::string_view advice = advice_on(folded(child.key));
    if (scope == in_pupil && map.find("name") == nullptr && elsewhere == nullptr) {
      advice = "write a pupil with work of their own as `- {name: Ann, level: easy}`";
    }
    if (!advice.empty()) {
      mistakes.add({"unknown key " + yaml::cited(child.key), std::string(advice), child.key_place()});
      known.push_back(child.key);
    }
    if (known.size() > all_keys().size() * 2) break;
    if (elsewhere == nullptr || find_key(child.key, scope) != nullptr) continue;
    mistakes.add({fmt::format("{} has no meaning {}", yaml::cited(child.key), scope_name(scope)),
                  fmt::format("it belongs {}", home_of(*elsewhere)), child.key_place()});
    known.push_back(child.key);
  }
  return yaml::check_keys(map, known, mistakes);
}

std::string Reading::line(const yaml::Node& map, std::string_view key, const std::string& usual) {
  const yaml::Node* node = map.find(key);
  const std::string text = node == nullptr ? "" : on_one_line(yaml::text_of(*node, mistakes).value_or(""));
  return text.empty() ? usual : text;
}

std::optional<bool> Reading::flag(const yaml::Node& map, std::string_view key) {
  const yaml::Node* node = map.find(key);
  return node == nullptr ? std::nullopt : yaml::flag_of(*node, mistakes);
}

std::optional<int> Reading::number(const yaml::Node& map, std::string_view key, int low, int high) {
  const yaml::Node* node = map.find(key);
  return node == nullptr ? std::nullopt : std::optional<int>(yaml::whole_of(*node, low, high, mistakes));
}

std::optional<Picture> Reading::picture(const yaml::Node* node, frame::Tones tones, frame::Colour ground) {
  const std::optional<std::filesystem::path> path = node == nullptr ? std::nullopt : file(*node, "picture");
  if (!path) return std::nullopt;
  try {
    return Picture{frame::load_png(world, path->string(), tones, ground), node->place()};
  } catch (const Error& error) {
    mistakes.add(*node, error.diagnostics().front().message, error.diagnostics().front().hint);
    return std::nullopt;
  }
}

std::optional<std::filesystem::path> Reading::file(const yaml::Node& node, std::string_view what) {
  constexpr int more_than_are_shown = 1000;
  if (mistakes.count() > more_than_are_shown || !yaml::text_of(node, mistakes)) return std::nullopt;
  // A recipe written on Windows names its folders with backslashes.
  std::filesystem::path path = recipe.path.parent_path() / replaced(trimmed(node.text), "\\", "/");
  if (path == "-") path = "./-";
  const World::Found found = world.find(path);
  if (found == World::Found::file) return path;
  mistakes.add(node,
               found == World::Found::folder ? fmt::format("{} is a folder, not a {}", yaml::cited(node.text), what)
                                             : fmt::format("cannot find the {} {}", what, yaml::cited(node.text)),
               fmt::format("paths start from the recipe's folder, so this is {}", yaml::cited(path.string())));
  return std::nullopt;
}

}  // namespace cagepress::recipe

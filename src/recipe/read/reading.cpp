#include "recipe/read/reading.hpp"

#include <fmt/format.h>

#include <array>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "graphics/artwork/picture.hpp"
#include "recipe/read/phrases.hpp"

namespace cagepress::recipe {
namespace {

// Every scope that a recipe of this use has, its top first.
std::vector<Scope> scopes_of(Use use) {
  if (use == Use::column) return {in_column, in_special, in_issue};
  if (use == Use::worksheets) return {in_worksheets, in_pupil};
  return {in_book, in_cover, in_margins, in_page, in_chapter};
}

std::string_view home_of(Scope scope) {
  switch (scope) {
    case in_cover: return "under `cover`";
    case in_margins: return "under `margins`";
    case in_page: return "under `dedication`, `introduction` or `closing`";
    case in_chapter: return "to an item of `chapters`";
    case in_pupil: return "to an item of `pupils`";
    case in_special: return "under a date of `special`";
    case in_issue: return "to an item of `puzzles`";
    default: return "at the top of the recipe";
  }
}

// "it belongs under `cover`", or nothing if a recipe of this use has no place for the key.
std::string where_it_belongs(std::string_view name, Use use) {
  if (use == Use::column && folded(name) == "count") return "";
  for (const Scope scope : scopes_of(use)) {
    if (find_key(name, scope) != nullptr) return fmt::format("it belongs {}", home_of(scope));
  }
  return "";
}

std::string removal_of(std::string_view name, Use use) {
  if (use == Use::column && folded(name) == "count")
    return "remove it: a column has a puzzle for each of its `dates`, or those that `puzzles` lists";
  std::vector<std::string> takers;
  if (find_key(name, in_book | in_cover | in_margins | in_page | in_chapter) != nullptr) takers.emplace_back("a book");
  if (find_key(name, in_column) != nullptr) takers.emplace_back("a column (with `dates`)");
  if (find_key(name, in_worksheets | in_pupil) != nullptr) takers.emplace_back("worksheets (with `pupils`)");
  return "remove it: it is only for " + listed(takers, "and");
}

// Words that people expect to be keys, and the key that they mean.
struct Guess {
  std::string_view words;
  std::string_view key;
  std::string_view hint{};  // If there is more to say than the key's name.
};

const Guess* guess_at(std::string_view word) {
  static constexpr auto guesses =
      std::to_array<Guess>({{"grade", "level"},
                            {"rating stars hardness", "difficulty"},
                            {"puzzles number amount quantity", "count"},
                            {"page-count length", "pages"},
                            {"type puzzle puzzle-type game", "kind"},
                            {"variation variety", "variant"},
                            {"students class class-list names roster children", "pupils"},
                            {"depth", "height"},
                            {"answers answer-key key", "solutions"},
                            {"trim trim-size page-size paper-size", "paper"},
                            {"grid grid-size", "size"},
                            {"puzzles-per-page", "per-page"},
                            {"answers-per-page", "solutions-per-page"},
                            {"start end start-date end-date", "dates", "write `dates: FIRST to LAST`"},
                            {"font fonts style", "theme", "fonts come with a `theme`"},
                            {"left right gutter inner outer", "inside",
                             "the sides of `margins` are `inside`, `outside`, `top` and `bottom`"},
                            {"output formats", "format"}});
  for (const Guess& guess : guesses) {
    if (is_among(word, guess.words)) return &guess;
  }
  return nullptr;
}

// A key is offered only where the recipe would take it.
std::string advice_on(const Guess& guess, Scope scope, const Reading& reading) {
  const Use use = reading.recipe.use();
  const bool use_is_open = scope == in_book && reading.root.find("chapters") == nullptr;
  // A book has `dates` only beside `from`.
  if (guess.key == "dates" && use == Use::book && !use_is_open)
    return "remove it: it is only for a column (with `dates`)";
  const bool taken = find_key(guess.key, scope) != nullptr || (use_is_open && guess.key == "pupils");
  std::string here = guess.hint.empty() ? fmt::format("did you mean `{}`?", guess.key) : std::string(guess.hint);
  if (taken) return here;
  const std::string there = where_it_belongs(guess.key, use);
  if (there.empty()) return removal_of(guess.key, use);
  return guess.hint.empty() ? here + " " + there : here;
}

std::string_view scope_name(Scope scope) {
  switch (scope) {
    case in_book: return "at the top of a book";
    case in_column: return "in a column";
    case in_worksheets: return "in worksheets";
    case in_chapter: return "in a chapter";
    case in_pupil: return "for one pupil";
    case in_cover: return "in a cover";
    case in_special: return "in a special";
    case in_issue: return "for one puzzle of an issue";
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
    const Guess* guess = find_key(child.key, scope) == nullptr ? guess_at(folded(child.key)) : nullptr;
    std::string advice = guess == nullptr ? "" : advice_on(*guess, scope, *this);
    if (scope == in_pupil && map.find("name") == nullptr && elsewhere == nullptr) {
      advice = "write a pupil with work of their own as `- {name: Ann, level: easy}`";
    }
    if (!advice.empty()) {
      mistakes.add({"unknown key " + yaml::cited(child.key), advice, child.key_place()});
      known.push_back(child.key);
    }
    if (known.size() > all_keys().size() * 2) break;
    if (elsewhere == nullptr || !advice.empty() || find_key(child.key, scope) != nullptr) continue;
    const std::string home = where_it_belongs(child.key, recipe.use());
    mistakes.add({fmt::format("{} has no meaning {}", yaml::cited(child.key), scope_name(scope)),
                  home.empty() ? removal_of(child.key, recipe.use()) : home, child.key_place()});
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

std::optional<Picture> Reading::picture(const yaml::Node* node, Extent room, frame::Tones tones, frame::Colour ground) {
  const std::optional<std::filesystem::path> path = node == nullptr ? std::nullopt : file(*node, "picture");
  if (!path) return std::nullopt;
  try {
    return Picture{artwork::load_picture(world, path->string(), {room, tones, ground, artwork::Fit::covering}),
                   node->place()};
  } catch (const Error& error) {
    mistakes.add(*node, error);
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

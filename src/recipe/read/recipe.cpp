#include "recipe/read/recipe.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/files/decode.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "recipe/placeholders.hpp"
#include "recipe/read/options.hpp"
#include "recipe/read/phrases.hpp"
#include "recipe/read/reading.hpp"
#include "recipe/read/syntax.hpp"

namespace cagepress::recipe {
namespace {

constexpr unsigned any_use = in_book | in_column | in_worksheets;

// A shell has already taken the quotes off, so only brackets make the value YAML: `#` and `:` stay as text.
yaml::Node override_value(const std::string& key, const std::string& value, yaml::Mistakes& mistakes) {
  const std::string where = "--set " + key;
  const bool bracketed =
      (value.starts_with('[') && value.ends_with(']')) || (value.starts_with('{') && value.ends_with('}'));
  if (!bracketed || is_placeholder(value.substr(1, value.find('}') - 1)))
    return yaml::outside_value(key, value, {where});
  yaml::Node node = parse_value(key, value, where, mistakes);
  node.key = key;
  node.key_mark = node.mark;
  return node;
}

void apply_override(yaml::Node& root, const std::string& setting, Recipe& recipe, yaml::Mistakes& mistakes) {
  const std::size_t equals = setting.find('=');
  const std::string key = folded(setting.substr(0, equals));
  if (equals == std::string::npos || key.empty()) {
    return mistakes.add({fmt::format("{} is not KEY=VALUE", yaml::cited(setting)), "try `--set paper=a5`", {"--set"}});
  }
  yaml::Node value = override_value(key, std::string(trimmed(setting.substr(equals + 1))), mistakes);
  std::erase_if(root.children, [&](const yaml::Node& child) { return folded(child.key) == key; });
  // An empty value removes the key. A misspelt one stays, to be reported.
  if (!value.is_empty() || find_key(key, any_use) == nullptr) root.children.push_back(std::move(value));
  recipe.overridden.push_back(key);
}

// Nothing if it is in doubt, when the other keys cannot be judged.
std::optional<Use> use_of(const yaml::Node& root, yaml::Mistakes& mistakes) {
  constexpr std::array<std::string_view, 3> selectors{"chapters", "dates", "pupils"};
  std::optional<Use> use;
  for (const yaml::Node& child : root.children) {
    const auto* selector = std::find(selectors.begin(), selectors.end(), folded(child.key));
    if (selector == selectors.end()) continue;
    if (*selector == "dates" && root.find("from") != nullptr) continue;  // It chooses among that file's puzzles.
    if (use) {
      mistakes.add({fmt::format("`{}` and `{}` cannot share a recipe", selectors[static_cast<int>(*use)], *selector),
                    "`chapters` makes a book, `dates` a column and `pupils` worksheets: keep one", child.key_place()});
      return std::nullopt;
    }
    use = static_cast<Use>(selector - selectors.begin());
  }
  if (use) return use;
  const bool misspelt = std::any_of(root.children.begin(), root.children.end(), [&](const yaml::Node& child) {
    return find_key(child.key, any_use) == nullptr && !nearest(child.key, {"chapters", "dates", "pupils"}).empty() &&
           std::find(selectors.begin(), selectors.end(), nearest(child.key, key_names(any_use))) != selectors.end();
  });
  return misspelt ? std::nullopt : std::optional(Use::book);
}

void read_seed_and_avoid(Reading& reading) {
  Recipe& recipe = reading.recipe;
  if (const std::string seed = reading.line(reading.root, "seed"); !seed.empty()) {
    reading.attempt([&] { recipe.seed = parse_seed(seed, recipe.place_of("seed")); });
  }
  const yaml::Node* avoid = reading.root.find("avoid");
  if (avoid == nullptr) return;
  for (const yaml::Node* item : yaml::items_of(*avoid)) {
    const std::filesystem::path name = tidied(item->text);
    if (name.extension() == ".yaml" || name.extension() == ".yml") {
      reading.mistakes.add(*item, "`avoid` takes locks, not recipes",
                           fmt::format("build that recipe, then name {}.lock", name.stem().string()));
    } else if (const std::optional<std::filesystem::path> path = reading.file(*item, "lock")) {
      std::error_code ignored;
      if (std::filesystem::equivalent(*path, recipe.lock_path(), ignored)) {
        reading.mistakes.add(*item, "this is the recipe's own lock", "name only the locks of other recipes");
      } else if (std::find(recipe.avoid.begin(), recipe.avoid.end(), *path) == recipe.avoid.end()) {
        recipe.avoid.push_back(*path);
      }
    }
  }
}

}  // namespace

Recipe parse_recipe(World& world, const std::string& bytes, const std::filesystem::path& path,
                    const std::vector<std::string>& overrides) {
  Recipe recipe{.path = path, .name = path == "-" ? "recipe" : path.stem().string()};
  yaml::Mistakes mistakes;
  yaml::Node root = parse_keys(bytes, files::display_name(recipe.path), mistakes);
  if (!root.is_map()) {
    throw Error(Failure::bad_input, root.is_empty() ? "this recipe is empty" : "this is not a recipe",
                "a recipe is lines of `key: value`, with a space after each colon; `cagepress new book` prints one",
                root.place());
  }
  for (const std::string& setting : overrides) apply_override(root, setting, recipe, mistakes);
  respell_colours(root);
  for (const yaml::Node& child : root.children) {
    const Key* key = find_key(child.key, any_use);
    if (key == nullptr) continue;
    recipe.places[std::string(key->name)] = child.place();
    if (key->type != KeyType::cover && key->type != KeyType::margins) continue;
    for (const yaml::Node& setting : child.children) {
      const Key* inner = find_key(setting.key, in_cover | in_margins);
      if (inner != nullptr) recipe.places[fmt::format("{}.{}", key->name, inner->name)] = setting.place();
    }
  }

  RequestReader requests(mistakes);
  Reading reading{world, root, recipe, mistakes, requests};
  const std::optional<Use> use = use_of(root, mistakes);
  if (use == Use::column) recipe.product = Column{};
  if (use == Use::worksheets) recipe.product = Worksheets{};
  if (use) {
    reading.check_keys(root, std::array{in_book, in_column, in_worksheets}[static_cast<int>(*use)]);
  } else {
    yaml::check_keys(root, key_names(any_use), mistakes);
  }
  read_edition(reading);
  read_matter(reading);
  read_seed_and_avoid(reading);
  if (use == Use::book) read_chapters(reading);
  if (use == Use::book) read_grid_pages(reading);
  if (use == Use::book) read_parts(reading);
  if (use == Use::column) read_issues(reading);
  if (use == Use::column) read_time_zone(reading);
  if (use == Use::worksheets) read_pupils(reading);
  reading.symbols.finish();
  for (Diagnostic& warning : world.take_warnings()) mistakes.add(std::move(warning));
  recipe.warnings = requests.finish();
  for (const Diagnostic& warning : recipe.edition.language.warnings()) recipe.warnings.push_back(warning);
  return recipe;
}

Recipe read_recipe(World& world, const std::filesystem::path& path, const std::vector<std::string>& overrides) {
  if (path.extension() == ".lock") {
    throw Error(Failure::bad_input, "this is a lock, not a recipe",
                fmt::format("did you mean {}.yaml?", path.stem().string()), {files::display_name(path)});
  }
  return parse_recipe(world, world.text(path, limits::recipe_bytes, "recipe"), path, overrides);
}

bool looks_like_recipe(std::string_view text) {
  // A puzzle file may open with a few lines such as `Title: ...`, but then comes a grid, and never one of these.
  constexpr std::string_view telling = "chapters dates pupils count from paper";
  int settings = 0;
  int others = 0;
  for (std::string_view line : split(text.substr(0, limits::recipe_bytes / 16), '\n')) {
    if (trimmed(line).empty() || trimmed(line).starts_with('#') || line.starts_with("---")) continue;
    const std::size_t colon = line.find(':');
    const std::string key = colon == std::string_view::npos ? "" : folded(line.substr(0, colon));
    if (is_among(key, telling) && (key != "from" || others == 0)) return true;
    if (find_key(key, any_use) != nullptr) ++settings;
    if (key.empty() && (settings == 0 || !line.starts_with(' '))) ++others;
  }
  return settings > 0 && others == 0;
}

}  // namespace cagepress::recipe

#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/yaml/document.hpp"
#include "graphics/frame/image.hpp"
#include "recipe/read/dates.hpp"
#include "recipe/read/keys.hpp"
#include "recipe/read/puzzle_keys.hpp"
#include "recipe/read/symbols.hpp"
#include "recipe/recipe.hpp"

namespace cagepress::recipe {

/// A recipe while it is being read. Each part fills in `recipe` and reports to `mistakes`; none stops the others.
struct Reading {
  World& world;
  const yaml::Node& root;
  Recipe& recipe;
  yaml::Mistakes& mistakes;
  RequestReader& requests;
  std::int64_t puzzles = 0;
  SymbolReader symbols{world, recipe.path.parent_path(), recipe.edition, mistakes};

  template <class Product>
  Product& product() {
    return std::get<Product>(recipe.product);
  }

  /// Runs `action`, and reports any Error that it throws. Returns whether it threw none.
  template <class Action>
  bool attempt(Action action) {
    try {
      action();
      return true;
    } catch (const Error& error) {
      mistakes.add(error);
      return false;
    }
  }

  /// Counts puzzles towards the limit for one build. False, and reported at `node`, once they pass it.
  bool admit(std::int64_t count, const yaml::Node& node);

  /// Whether `map` is one. Reports its keys that may not stand in `scope`, and says where they may.
  bool check_keys(const yaml::Node& map, Scope scope);

  /// The value of `key` in `map`. Nothing, or `usual`, if it is not there or is reported as wrong.
  std::string line(const yaml::Node& map, std::string_view key, const std::string& usual = "");
  std::optional<bool> flag(const yaml::Node& map, std::string_view key);
  std::optional<int> number(const yaml::Node& map, std::string_view key, int low, int high);
  Prose prose(const yaml::Node* node, bool on_cover = false);
  /// With the pixels to cover `room` sharply, and no more.
  std::optional<Picture> picture(const yaml::Node* node, Extent room, frame::Tones tones,
                                 frame::Colour ground = frame::white);

  /// The file that `node` names, from the recipe's folder, if it exists.
  std::optional<std::filesystem::path> file(const yaml::Node& node, std::string_view what);
};

inline constexpr int most_per_page = 48;

/// The dates and ranges of a list, in order and apart.
std::vector<DateRange> read_date_ranges(const yaml::Node& node, yaml::Mistakes& mistakes);
/// What `node`, a value of `hide` or null, names of the choices in `scope`.
std::vector<Hidden> read_hidden(Reading& reading, const yaml::Node* node, Scope scope);

void read_edition(Reading& reading);
/// `ink`, and the stocks that it and the cover allow. It needs the printer and the paper.
void read_ink_and_stock(Reading& reading);
/// The title, the user's own pages and the cover.
void read_matter(Reading& reading);
void read_cover(Reading& reading);
/// The price, and what the printer charges.
void read_price(Reading& reading);
void read_chapters(Reading& reading);
/// The `label` and `caption` of the chapter in `map`.
void read_captions(Reading& reading, const yaml::Node& map, Chapter& chapter);
/// What else a book's pages of puzzles and answers hold. It needs the chapters.
void read_grid_pages(Reading& reading);
/// A chapter's `before` and `after`.
void read_chapter_parts(Reading& reading, const yaml::Node& map, Chapter& chapter);
/// `parts`, once all that they print has been read. What they leave out is taken out of the recipe.
void read_parts(Reading& reading);
void read_issues(Reading& reading);
void read_time_zone(Reading& reading);
void read_pupils(Reading& reading);

}  // namespace cagepress::recipe

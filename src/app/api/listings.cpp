#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

#include "app/api/reference.hpp"
#include "base/files/world.hpp"
#include "base/text.hpp"
#include "graphics/edition/edition.hpp"
#include "graphics/edition/paper.hpp"
#include "puzzles/model/difficulty.hpp"
#include "puzzles/model/request.hpp"
#include "puzzles/notation/json.hpp"
#include "puzzles/notation/write.hpp"
#include "words/explain/narrator.hpp"

namespace cagepress::api {
namespace {

using Kinds = std::span<const Kind>;
using notation::Json;

struct Listing {
  std::vector<std::vector<std::string>> rows{};  // The first holds the headings.
  std::string footnote{};
  std::vector<Json> json{};
};

// The sides at which `within_reach` lists the item.
template <class Item>
std::vector<int> sides_with(Family family, Item item, std::vector<Item> (*within_reach)(Family, Size)) {
  std::vector<int> sides = sides_of(family);
  std::erase_if(sides, [&](int side) { return std::ranges::count(within_reach(family, {side, side}), item) == 0; });
  return sides;
}

std::string sides_text(const std::vector<int>& sides) {
  if (sides.empty()) return "-";
  const bool unbroken = sides.size() > 2 && sides.back() - sides.front() + 1 == std::ssize(sides);
  return unbroken ? fmt::format("{} to {}", sides.front(), sides.back()) : fmt::to_string(fmt::join(sides, ", "));
}

std::string aligned(const std::vector<std::vector<std::string>>& rows) {
  std::vector<int> widths(rows.front().size());
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], characters_in(row[i]));
  }
  std::string text;
  for (const auto& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i)
      line += row[i] + std::string(widths[i] + 2 - characters_in(row[i]), ' ');
    text += line.erase(line.find_last_not_of(' ') + 1) + "\n";
  }
  return text;
}

// Each kind, followed by its variants.
std::vector<Family> families_of(Kinds kinds) {
  std::vector<Family> families = all_families();
  std::erase_if(families, [&](Family family) { return std::ranges::count(kinds, family.kind) == 0; });
  return families;
}

bool is_classic(Family family) { return family.variant == Variant::classic; }

// A table's row: the kind, the variant unless it is classic, and then `rest`.
std::vector<std::string> family_row(Family family, std::vector<std::string> rest) {
  rest.insert(rest.begin(),
              {std::string(id_of(family.kind)), std::string(is_classic(family) ? "" : id_of(family.variant))});
  return rest;
}

// A kind's line is about its classic puzzles, as in release 1.0, and holds its variants' fields under `variants`.
void add_fields(Json& line, Family family, const Json& fields) {
  if (is_classic(family)) {
    line.update(fields);
    line["variants"] = Json::object();
  } else {
    line["variants"][std::string(id_of(family.variant))] = fields;
  }
}

Json difficulties_by_side(Family family, const std::vector<int>& sides, std::optional<Level> level = {}) {
  Json json = Json::object();
  for (const int side : sides) json[std::to_string(side)] = difficulties_within_reach(family, {side, side}, level);
  return json;
}

// Neighbouring sizes that reach the same difficulties share a row.
std::string difficulty_table(Kinds wanted) {
  std::vector<std::vector<std::string>> rows{{"KIND", "VARIANT", "SIZES", "DIFFICULTIES"}};
  for (const Family family : families_of(wanted)) {
    const auto reach = [&](int side) { return difficulties_within_reach(family, {side, side}); };
    const std::vector<int> sides = sides_of(family);
    for (auto first = sides.begin(), end = first; first != sides.end(); first = end) {
      end = std::find_if(first, sides.end(), [&](int side) { return reach(side) != reach(*first); });
      rows.push_back(family_row(family, {sides_text({first, end}), difficulties_text(reach(*first))}));
    }
  }
  return aligned(rows);
}

Listing list_kinds(Kinds wanted) {
  Listing listing{
      .rows = {{"KIND", "VARIANT", "SIZES", "DEFAULT", "LEVELS"}},
      .footnote = difficulty_table(wanted) +
                  "\nDifficulty runs from 1, a first puzzle, to 10. `list levels` shows what each level reaches."};
  for (const Family family : families_of(wanted)) {
    const Kind kind = family.kind;
    const Request usual = default_request(family);
    std::vector<std::string> levels;
    for (const Level level : levels_of(kind)) {
      if (!sides_with(family, level, levels_within_reach).empty()) levels.emplace_back(id_of(kind, level));
    }
    listing.rows.push_back(family_row(
        family, {sizes_text(family), fmt::format("{} {}", usual.rows, id_of(kind, usual.level)), listed(levels)}));
    if (is_classic(family)) listing.json.push_back({{"id", id_of(kind)}});
    const std::vector<int> sides = sides_of(family);
    add_fields(listing.json.back(), family,
               {{"sizes", sides}, {"levels", levels}, {"difficulties", difficulties_by_side(family, sides)}});
  }
  return listing;
}

std::string added_by(Family family, Level level) {
  constexpr std::array arithmetic{"", "subtraction", "multiplication", "division"};
  const auto index = static_cast<int>(level);
  const TechniqueSet below = index == 0 ? TechniqueSet{} : techniques_of(family, static_cast<Level>(index - 1));
  const auto ids = words_for(techniques_of(family, level) - below, [](Technique one) { return id_of(one); });
  return ids.empty() ? arithmetic.at(index) : listed(ids, "and");
}

Listing list_levels(Kinds wanted) {
  Listing listing{.rows = {{"KIND", "VARIANT", "LEVEL", "SIZES", "DIFFICULTIES", "WHAT IT ADDS"}},
                  .footnote =
                      "A level's techniques finish its puzzles without a guess; those of the level below do not.\n"
                      "The difficulties are those at the default size. `list kinds` shows what other sizes reach."};
  std::size_t first_line = 0;  // Of the kind.
  for (const Family family : families_of(wanted)) {
    const Kind kind = family.kind;
    if (is_classic(family)) first_line = listing.json.size();
    std::size_t line = first_line;
    for (const Level level : levels_of(kind)) {
      if (is_classic(family)) listing.json.push_back({{"id", id_of(kind, level)}, {"kind", id_of(kind)}});
      const std::vector<int> sides = sides_with(family, level, levels_within_reach);
      const auto techniques = words_for(techniques_of(family, level), [](Technique one) { return id_of(one); });
      add_fields(
          listing.json[line++], family,
          {{"sizes", sides}, {"techniques", techniques}, {"difficulties", difficulties_by_side(family, sides, level)}});
      if (sides.empty()) continue;
      const std::vector<int> difficulties = difficulties_within_reach(family, default_size(kind), level);
      listing.rows.push_back(
          family_row(family, {std::string(id_of(kind, level)), sides_text(sides),
                              difficulties.empty() ? "-" : difficulties_text(difficulties), added_by(family, level)}));
    }
  }
  return listing;
}

Listing list_techniques(Kinds wanted) {
  const words::Language english;
  const bool one_kind = wanted.size() == 1;
  Listing listing{
      .rows = {{"TECHNIQUE", "KIND", "VARIANT", "FROM LEVEL", "TEACH AT SIZES", "WHAT IT DOES"}},
      .footnote = "`teach` takes a technique at the sizes shown. With `-`, no puzzle can be made to need it."};
  if (!one_kind) listing.footnote += "\n`list techniques sudoku` and `list techniques killer` show every variant.";
  for (const Technique technique : TechniqueSet::all()) {
    const std::string id(id_of(technique));
    const std::string summary = words::technique_summary(english, technique);
    Json json{{"id", id}, {"description", summary}};
    for (const Family family : families_of(wanted)) {
      if (!applies(technique, family)) continue;
      const std::string kind(id_of(family.kind));
      const std::string level(id_of(family.kind, lowest_level(family.kind, technique)));
      const std::vector<int> sides = sides_with(family, technique, teachable);
      if (one_kind || is_classic(family) || !applies(technique, family.kind)) {
        listing.rows.push_back(family_row(family, {level, sides_text(sides), json.contains("levels") ? "" : summary}));
        listing.rows.back().insert(listing.rows.back().begin(), id);
      }
      json["levels"][kind] = level;
      json["teach"][kind] = sides_with(family.kind, technique, teachable);
      if (!is_classic(family)) json["variants"][kind][std::string(id_of(family.variant))] = sides;
    }
    if (json.contains("levels")) listing.json.push_back(json);
  }
  return listing;
}

void add_described(Listing& listing, std::string_view id, std::string_view description) {
  listing.rows.push_back({std::string(id), std::string(description)});
  listing.json.push_back({{"id", id}, {"description", description}});
}

Listing list_themes(Kinds /*unused*/) {
  Listing listing{.rows = {{"THEME", "LOOK"}},
                  .footnote = "`theme` also takes the path of your own file, which extends one of these."};
  World world;
  for (const std::string& id : edition::theme_ids())
    add_described(listing, id, edition::load_theme(world, id).description);
  return listing;
}

Listing list_papers(Kinds /*unused*/) {
  Listing listing{.rows = {{"PAPER", "SIZE"}}, .footnote = "`paper` also takes any size, such as 6x9in or 148x210mm."};
  for (const edition::Paper& paper : edition::named_papers()) {
    const auto [width, height] = paper.size;
    add_described(listing, paper.id,
                  fmt::format("{:.0f} × {:.0f} mm, {:.4g} × {:.4g} in", width.millimetres(), height.millimetres(),
                              width.inches(), height.inches()));
  }
  return listing;
}

Listing list_printers(Kinds /*unused*/) {
  Listing listing{.rows = {{"PRINTER", "FOR"}}};
  World world;
  for (const std::string& id : edition::printer_ids())
    add_described(listing, id, edition::load_printer(world, id).description);
  return listing;
}

Listing list_languages(Kinds /*unused*/) {
  Listing listing{.rows = {{"LANGUAGE", "NAME"}}, .footnote = "`language` also takes the path of your own file."};
  World world;
  for (const std::string& tag : words::Language::bundled())
    add_described(listing, tag, words::Language::load(world, tag).name());
  return listing;
}

Listing list_formats(Kinds /*unused*/) {
  Listing listing{.rows = {{"FORMAT", "KINDS", "CONVERT --TO", "WHAT IT IS"}},
                  .footnote =
                      "Every puzzle format is read, and recognised by its content.\n"
                      "A recipe's `format` is another matter: pdf, svg, png, eps or html."};
  for (const notation::Format& format : notation::formats()) {
    listing.rows.push_back({std::string(format.id), std::string(format.kinds), format.written ? "yes" : "no",
                            std::string(format.description)});
    listing.json.push_back({{"id", format.id}, {"description", format.description}, {"written", format.written}});
  }
  return listing;
}

constexpr std::array<std::pair<std::string_view, Listing (*)(Kinds)>, 8> listings{{{"kinds", list_kinds},
                                                                                   {"levels", list_levels},
                                                                                   {"techniques", list_techniques},
                                                                                   {"themes", list_themes},
                                                                                   {"papers", list_papers},
                                                                                   {"printers", list_printers},
                                                                                   {"languages", list_languages},
                                                                                   {"formats", list_formats}}};

}  // namespace

std::vector<std::string> listing_names() {
  return words_for(listings, [](const auto& row) { return row.first; });
}

std::string listing_named(std::string_view word, std::optional<Kind> only, bool json) {
  for (const auto& [name, list] : listings) {
    if (folded(word) != name && folded(word) + "s" != name) continue;
    const Listing listing = list(only ? Kinds(&*only, 1) : all_kinds);
    if (!json) return aligned(listing.rows) + (listing.footnote.empty() ? "" : "\n" + listing.footnote + "\n");
    std::string lines;
    for (const Json& line : listing.json) lines += notation::json_text(line) + "\n";
    return lines;
  }
  throw Error(Failure::bad_input, fmt::format("there is no list of `{}`", word), suggestion(word, listing_names()));
}

}  // namespace cagepress::api

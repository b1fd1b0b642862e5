#include "app/api/editing/catalogue.hpp"

#include <nlohmann/json.hpp>

#include <array>

#include "app/api/reference.hpp"
#include "base/files/world.hpp"
#include "base/text.hpp"
#include "graphics/edition/edition.hpp"
#include "graphics/edition/paper.hpp"
#include "graphics/frame/colour_names.hpp"
#include "puzzles/model/names.hpp"
#include "puzzles/model/request.hpp"
#include "puzzles/model/traits.hpp"
#include "recipe/read/keys.hpp"
#include "words/explain/narrator.hpp"

namespace cagepress::api {
namespace {

Json key_json(const recipe::Key& key) {
  // In the order of `Scope` and of `KeyType`.
  constexpr std::array scopes{"book", "column",   "worksheets", "chapter", "pupil",  "cover",
                              "page", "generate", "margins",    "issue",   "special"};
  constexpr std::array types{"text", "prose", "flag",    "number",   "length", "choice",  "open-choice", "list",
                             "page", "cover", "margins", "chapters", "pupils", "puzzles", "special"};
  Json within = Json::array();
  for (std::size_t bit = 0; bit < scopes.size(); ++bit) {
    if ((key.scopes >> bit & 1U) != 0) within.push_back(scopes[bit]);
  }
  return {{"name", key.name},     {"scopes", within},           {"type", types.at(static_cast<int>(key.type))},
          {"help", key.help},     {"choices", choices_of(key)}, {"byWeekday", follows_weekday(key)},
          {"default", key.usual}, {"files", key.files}};
}

Json press_json(const edition::Printer& printer) {
  Json press{{"trims", Json::array()}, {"stocks", Json::array()}};
  for (const edition::Trim& trim : printer.trims) press["trims"].push_back(edition::paper_name(trim.size));
  for (const edition::Stock& stock : printer.stocks) {
    const Json ink = !stock.ink ? Json() : Json(stock.takes(edition::Ink::black) ? "black" : "colour");
    press["stocks"].push_back({{"name", stock.id}, {"ink", ink}});
  }
  return press;
}

// The other kinds' words that a kind also takes for one of its levels.
Json level_aliases(Kind kind, const std::string& id) {
  Json aliases = Json::array();
  for (const Level usual : levels_of(Kind::calcudoku)) {
    const std::string_view word = id_of(Kind::calcudoku, usual);
    if (word != id && parse_level(kind, word) == parse_level(kind, id)) aliases.push_back(word);
  }
  return aliases;
}

// What a picker draws, beyond what `list` prints.
void add_particulars(Json& all) {
  World world;
  const auto id_in = [](const Json& row) { return row.at("id").get<std::string>(); };
  for (Json& row : all["kinds"]) {
    const Kind kind = kind_named(id_in(row));
    row["defaultSize"] = default_size(kind).rows;
    row["namedSizes"] = Json::array();
    for (const Traits::NamedSize& size : traits_of(kind).named_sizes)
      row["namedSizes"].push_back({{"id", size.id}, {"side", size.side}});
  }
  for (Json& row : all["levels"])
    row["aliases"] = level_aliases(kind_named(row.at("kind").get<std::string>()), id_in(row));
  for (const auto& [name, digits] : frame::colour_names)
    all["colours"].push_back({{"id", name}, {"hex", "#" + std::string(digits)}});
  const words::Language english;
  for (const Technique technique : TechniqueSet::all()) {
    for (Json& row : all["techniques"]) {
      if (id_in(row) == id_of(technique)) row["name"] = words::technique_name(english, technique);
    }
  }
  for (Json& row : all["themes"]) {
    const edition::CoverColours cover = edition::load_theme(world, id_in(row)).cover;
    row["cover"] = {frame::hex(cover.background), frame::hex(cover.accent), frame::hex(cover.text)};
  }
  for (Json& row : all["printers"]) {
    const edition::Printer printer = edition::load_printer(world, id_in(row));
    row.update(press_json(printer));
    row["name"] = printer.name;
    row["paper"] = edition::paper_name(printer.default_paper);
    row["barcode"] = printer.cover.wants_barcode;
    row["hardcover"] = printer.hardcover ? press_json(*printer.hardcover) : Json();
  }
}

}  // namespace

Json catalogue() {
  Json all{{"keys", Json::array()}};
  for (const recipe::Key& key : recipe::all_keys()) all["keys"].push_back(key_json(key));
  for (const std::string& name : listing_names()) {
    const std::string lines = listing_named(name, std::nullopt, true);
    for (const std::string_view line : split(trimmed(lines), '\n')) all[name].push_back(Json::parse(line));
  }
  add_particulars(all);
  return all;
}

}  // namespace cagepress::api

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <iterator>
#include <map>
#include <set>

#include "base/files/decode.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "puzzles/model/traits.hpp"
#include "recipe/read/families.hpp"
#include "recipe/read/phrases.hpp"
#include "recipe/read/reading.hpp"
#include "recipe/read/roster.hpp"

namespace cagepress::recipe {
namespace {

constexpr int usual_pupil_count = 2;
constexpr int most_weeks = 104;

// What a pupil is set.
struct Work {
  std::optional<Ramp> ramp{};
  int count = usual_pupil_count;
  bool example = false;
  bool hints = false;
  const yaml::Node* symbols = nullptr;
  bool own_symbols = false;
};

class ClassReader {
 public:
  ClassReader(Reading& reading, const yaml::Node& node)
      : reading_(reading),
        node_(node),
        keys_(PuzzleKeys().overridden_by(reading.root)),
        usual_(with_sheet_keys({}, reading.root)) {}

  void read() {
    const char* forms = "write `pupils: 28`, `pupils: [Ann, Bo]` or `pupils: class.csv`";
    const std::string text = tidied(node_.text);
    if (node_.is_list() && !node_.children.empty()) {
      for (const yaml::Node& item : node_.children) read_item(item);
    } else if (!node_.is_text()) {
      reading_.mistakes.add(node_, "`pupils` needs a count, a list of names or the file of a class list", forms);
    } else if (text.find_first_not_of("0123456789-., ") == std::string::npos) {
      const int pupils = reading_.number(reading_.root, "pupils", 1, limits::puzzles_in_build).value_or(1);
      for (int i = 0; i < pupils; ++i) add("", node_.place(), work_for({}, {}));
    } else if (!names_roster(text) && text.find(',') != std::string::npos) {
      for (const yaml::Node& item : comma_items(node_, reading_.mistakes)) read_item(item);
    } else if (!names_roster(text)) {
      reading_.mistakes.add(
          node_, fmt::format("{} is not a count, a list of names or the file of a class list", yaml::cited(text)),
          forms);
    } else if (const std::optional<std::filesystem::path> path = reading_.file(node_, "class list")) {
      reading_.attempt([&] { read_roster(*path); });
    }
    // With no pupil to read them for, mistakes in the puzzle keys would wait for the next run.
    if (work_.empty() && sheets_.pupils.empty() && keys_["kind"] != nullptr) work_for({}, {});
  }

 private:
  Work with_sheet_keys(Work work, const yaml::Node& map) {
    work.count = reading_.number(map, "count", 1, limits::puzzles_in_build).value_or(work.count);
    work.example = reading_.flag(map, "example").value_or(work.example);
    work.hints = reading_.flag(map, "hints").value_or(work.hints);
    if (const yaml::Node* symbols = map.find("symbols")) work.symbols = symbols;
    return work;
  }

  // `map` is an item of `pupils`, or a roster's row as one. `owner` takes the blame for what no one key does.
  Work work_in(const yaml::Node& map, const yaml::Node& owner, Clash clash = Clash::refused) {
    Work work = with_sheet_keys(usual_, map);
    // A roster's column may be filled all the way down, whatever each pupil's kind.
    work.own_symbols = work.symbols != usual_.symbols && node_.is_list();
    work.ramp = reading_.requests.read(keys_.overridden_by(map), owner, clash);
    return work;
  }

  // "Ann B., Bo C." has dots too.
  bool names_roster(const std::string& text) const {
    const std::string extension = std::filesystem::path(text).extension().string();
    return (extension.size() > 2 && extension.find_first_of(" ,") == std::string::npos) ||
           reading_.world.find(reading_.recipe.path.parent_path() / text) != World::Found::nothing;
  }

  void read_item(const yaml::Node& item) {
    if (reading_.puzzles > limits::puzzles_in_build) return;
    if (!item.is_map()) {
      const std::string name = tidied(yaml::text_of(item, reading_.mistakes).value_or(""));
      return add(name, item.place(), work_for({}, {}));
    }
    reading_.check_keys(item, in_pupil);
    add(tidied(reading_.line(item, "name")), item.place(), work_in(item, item));
  }

  void read_roster(const std::filesystem::path& path) {
    const std::string file = files::display_name(path);
    std::string bytes = reading_.world.bytes(path, limits::recipe_bytes, "class list");
    std::set<std::string> given;
    for (const RosterRow& row : parse_roster(reading_.world, std::move(bytes), file, reading_.mistakes)) {
      if (reading_.puzzles > limits::puzzles_in_build) return;
      const Place place{file, row.line};
      const std::string name = yaml::outside_value("name", row.name, place).text;
      if (!lacks_size(row, place)) add(name, place, work_for(row.work, place));
      for (const auto& [key, value] : row.work) given.insert(key);
    }
    std::ranges::copy_if(key_names(in_pupil), std::back_inserter(sheets_.roster_keys),
                         [&](const std::string& key) { return given.contains(key); });
  }

  // A pupil's own, or else the recipe's.
  std::string setting_in(const RosterRow::Work& cells, const std::string& key) const {
    return cells.contains(key) ? cells.at(key) : keys_[key] != nullptr ? tidied(keys_[key]->text) : "";
  }

  // The recipe's size may not suit a row's own kind or variant. The row is then the place to mend it.
  bool lacks_size(const RosterRow& row, const Place& place) {
    const std::optional<Kind> kind = parse_kind(setting_in(row.work, "kind"));
    const bool own = row.work.contains("kind") || row.work.contains("variant");
    if (!kind || !own || row.work.contains("size") || keys_["size"] == nullptr) return false;
    Family family(*kind, parse_variant(setting_in(row.work, "variant")).value_or(Variant::classic));
    if (sides_of(family).empty()) family.variant = Variant::classic;
    const std::optional<Size> size = size_named(family, keys_["size"]->text);
    if (!size || size_allowed(family, *size)) return false;
    reading_.mistakes.add({fmt::format("{} has no size {}, which this pupil takes from the recipe", name_of(family),
                                       yaml::cited(keys_["size"]->text)),
                           "give this row a Size of " + sizes_text(family), place});
    return true;
  }

  // A column that is filled all the way down says `no` also for the kinds that its key means nothing to.
  bool is_idle(const RosterRow::Work& cells, const std::string& key) const {
    const Kind kind = parse_kind(setting_in(cells, "kind")).value_or(Kind::calcudoku);
    const bool applies = key == "symmetry"
                             ? traits_of(kind).optional_symmetry
                             : has_operations(kind) || !is_among(key, "operations max-clue hide-operations");
    return !applies && is_among(folded(cells.at(key)), "no n none false");
  }

  // Read once for all who share it.
  const Work& work_for(const RosterRow::Work& cells, const Place& place) {
    if (const auto known = work_.find(cells); known != work_.end() && known->second.ramp) return known->second;
    yaml::Node& row = rows_.emplace_back(yaml::outside_value("", "", place));
    row.type = yaml::Node::Type::map;
    for (const auto& [key, value] : cells) {
      if (!is_idle(cells, key)) row.children.push_back(yaml::outside_value(key, value, place));
    }
    // Release 1.0 passed over a Difficulty beside a Level, so such a roster must still build.
    const Clash clash = cells.contains("level") && cells.contains("difficulty") ? Clash::level_wins : Clash::refused;
    return work_[cells] = work_in(row, place.file.empty() ? reading_.root : row, clash);
  }

  void add(std::string name, Place place, const Work& work) {
    const int puzzles = work.count * sheets_.weeks.value_or(1);
    if (!reading_.admit(puzzles, node_) || !work.ramp) return;
    sheets_.pupils.push_back({std::move(name), reading_.requests.spread(*work.ramp, puzzles), std::move(place),
                              work.ramp, work.count, work.example, work.hints});
    Pupil& pupil = sheets_.pupils.back();
    pupil.symbols = reading_.symbols.read_for(work.symbols, work.own_symbols, pupil.requests);
  }

  Reading& reading_;
  const yaml::Node& node_;
  Worksheets& sheets_ = reading_.product<Worksheets>();
  PuzzleKeys keys_;
  Work usual_;
  std::deque<yaml::Node> rows_;
  std::map<RosterRow::Work, Work> work_;
};

}  // namespace

void read_pupils(Reading& reading) {
  Worksheets& sheets = reading.product<Worksheets>();
  sheets.same_sheet = reading.flag(reading.root, "same-sheet").value_or(false);
  sheets.two_up = reading.flag(reading.root, "two-up").value_or(false);
  sheets.per_page = reading.number(reading.root, "per-page", 1, most_per_page);
  sheets.weeks = reading.number(reading.root, "weeks", 1, most_weeks);
  ClassReader(reading, *reading.root.find("pupils")).read();
}

}  // namespace cagepress::recipe

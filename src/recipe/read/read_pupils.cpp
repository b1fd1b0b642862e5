#include <fmt/format.h>

#include <array>
#include <deque>
#include <map>

#include "base/files/decode.hpp"
#include "base/limits.hpp"
#include "recipe/read/phrases.hpp"
#include "recipe/read/reading.hpp"
#include "recipe/read/roster.hpp"

namespace cagepress::recipe {
namespace {

constexpr int usual_pupil_count = 2;

class ClassReader {
 public:
  ClassReader(Reading& reading, const yaml::Node& node)
      : reading_(reading),
        node_(node),
        keys_(PuzzleKeys().overridden_by(reading.root)),
        count_(reading.number(reading.root, "count", 1, limits::puzzles_in_build).value_or(usual_pupil_count)) {}

  void read() {
    const char* forms = "write `pupils: 28`, `pupils: [Ann, Bo]` or `pupils: class.csv`";
    const std::string text = tidied(node_.text);
    if (node_.is_list() && !node_.children.empty()) {
      for (const yaml::Node& item : node_.children) read_item(item);
    } else if (!node_.is_text()) {
      reading_.mistakes.add(node_, "`pupils` needs a count, a list of names or a roster file", forms);
    } else if (text.find_first_not_of("0123456789-., ") == std::string::npos) {
      const int pupils = reading_.number(reading_.root, "pupils", 1, limits::puzzles_in_build).value_or(1);
      for (int i = 0; i < pupils; ++i) add("", node_.place(), ramp_for({}, {}), count_);
    } else if (!names_roster(text) && text.find(',') != std::string::npos) {
      for (const yaml::Node& item : comma_items(node_, reading_.mistakes)) read_item(item);
    } else if (!names_roster(text)) {
      reading_.mistakes.add(
          node_, fmt::format("{} is not a count, a list of names or a roster file", yaml::cited(text)), forms);
    } else if (const std::optional<std::filesystem::path> path = reading_.file(node_, "roster")) {
      reading_.attempt([&] { read_roster(*path); });
    }
    // With no pupil to read them for, mistakes in the puzzle keys would wait for the next run.
    if (ramps_.empty() && reading_.product<Worksheets>().pupils.empty() && keys_["kind"] != nullptr) ramp_for({}, {});
  }

 private:
  using Work = std::array<std::string, 3>;  // A roster's kind, size and level.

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
      return add(name, item.place(), ramp_for({}, {}), count_);
    }
    reading_.check_keys(item, in_pupil);
    const int count = reading_.number(item, "count", 1, limits::puzzles_in_build).value_or(count_);
    add(tidied(reading_.line(item, "name")), item.place(), reading_.requests.read(keys_.overridden_by(item), item),
        count);
  }

  void read_roster(const std::filesystem::path& path) {
    const std::string file = files::display_name(path);
    std::string bytes = reading_.world.bytes(path, limits::recipe_bytes, "roster");
    for (const RosterRow& row : parse_roster(reading_.world, std::move(bytes), file, reading_.mistakes)) {
      if (reading_.puzzles > limits::puzzles_in_build) return;
      const Place place{file, row.line};
      const std::string name = yaml::outside_value("name", row.name, place).text;
      if (!lacks_size(row, place)) add(name, place, ramp_for({row.kind, row.size, row.level}, place), count_);
    }
  }

  // The recipe's size may not suit a row's own kind. The row is then the place to mend it.
  bool lacks_size(const RosterRow& row, const Place& place) {
    const std::optional<Kind> kind = parse_kind(row.kind);
    if (!kind || !row.size.empty() || keys_["size"] == nullptr) return false;
    const std::optional<Size> size = parse_size(*kind, keys_["size"]->text);
    if (!size || size_allowed(*kind, *size)) return false;
    reading_.mistakes.add({fmt::format("{} has no size {}, which this pupil takes from the recipe", id_of(*kind),
                                       yaml::cited(keys_["size"]->text)),
                           "give this row a Size of " + sizes_text(*kind), place});
    return true;
  }

  // Read once for all who share it.
  const std::optional<Ramp>& ramp_for(const Work& work, const Place& place) {
    if (const auto known = ramps_.find(work); known != ramps_.end() && known->second) return known->second;
    constexpr std::array<std::string_view, 3> names{"kind", "size", "level"};
    PuzzleKeys keys = keys_;
    for (std::size_t i = 0; i < work.size(); ++i) {
      if (work[i].empty()) continue;
      cells_.push_back(yaml::outside_value(std::string(names[i]), work[i], place));
      keys.set(names[i], &cells_.back());
    }
    const yaml::Node row = yaml::outside_value("", "", place);
    return ramps_[work] = reading_.requests.read(keys, place.file.empty() ? reading_.root : row);
  }

  void add(std::string name, Place place, const std::optional<Ramp>& ramp, int count) {
    if (!reading_.admit(count, node_) || !ramp) return;
    reading_.product<Worksheets>().pupils.push_back(
        {std::move(name), reading_.requests.spread(*ramp, count), std::move(place)});
  }

  Reading& reading_;
  const yaml::Node& node_;
  PuzzleKeys keys_;
  int count_;
  std::deque<yaml::Node> cells_;
  std::map<Work, std::optional<Ramp>> ramps_;
};

}  // namespace

void read_pupils(Reading& reading) {
  reading.product<Worksheets>().same_sheet = reading.flag(reading.root, "same-sheet").value_or(false);
  reading.product<Worksheets>().per_page = reading.number(reading.root, "per-page", 1, most_per_page);
  ClassReader(reading, *reading.root.find("pupils")).read();
}

}  // namespace cagepress::recipe

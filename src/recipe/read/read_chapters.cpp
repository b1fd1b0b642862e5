#include <fmt/format.h>

#include <algorithm>

#include "base/limits.hpp"
#include "base/stop.hpp"
#include "puzzles/notation/full_grid.hpp"
#include "puzzles/notation/read.hpp"
#include "recipe/read/reading.hpp"

namespace cagepress::recipe {
namespace {

constexpr int usual_chapter_count = 24;

// What the top of the recipe gives to every chapter.
struct ChapterDefaults {
  PuzzleKeys keys{};
  int count = usual_chapter_count;
  bool hints = false;
  std::optional<int> per_page{};
};

void read_guest_file(Reading& reading, const std::filesystem::path& path, int most, Chapter& chapter) {
  notation::Reader reader = notation::open_puzzles(reading.world, path);
  chapter.guest_file = reader.file();
  for (int read = 0; read < most; ++read) {
    stop_if_asked();
    std::optional<notation::Entry> entry = reader.next();
    if (!entry) return;
    for (Diagnostic& found : notation::diagnostics_of(*entry, reader.file())) reading.mistakes.add(std::move(found));
    if (entry->ok() && notation::is_full_grid(entry->puzzle)) {
      reading.mistakes.add({std::string(notation::full_grid_message),
                            "take it out, or write `Answer` above it if it belongs to the puzzle before it",
                            {reader.file(), entry->line}});
    }
    if (entry->ok()) chapter.guests.push_back({std::move(entry->puzzle), std::move(entry->solution), entry->line});
  }
}

void read_guests(Reading& reading, const yaml::Node& map, const yaml::Node& from, Chapter& chapter) {
  for (const yaml::Node& child : map.children) {
    const Key* key = find_key(child.key, in_generate);
    if (key == nullptr) continue;
    reading.mistakes.add({fmt::format("`{}` cannot change the puzzles of `from`", key->name),
                          "remove it: they are printed as they are, each with its own grade", child.key_place()});
  }
  const int before = reading.mistakes.count();
  const std::optional<int> count = reading.number(map, "count", 1, limits::puzzles_in_build);
  const std::optional<std::filesystem::path> path = reading.file(from, "puzzle file");
  if (!path || !reading.admit(0, from)) return;
  reading.attempt([&] { read_guest_file(reading, *path, count.value_or(limits::puzzles_in_build + 1), chapter); });
  const int found = static_cast<int>(chapter.guests.size());
  if (!reading.admit(found, from) || reading.mistakes.count() > before) return;
  if (count && found < *count) {
    reading.mistakes.add(*map.find("count"),
                         fmt::format("{} has only {} of these {} puzzles", chapter.guest_file, found, *count),
                         "remove `count` to print them all");
  }
  const std::string kind = reading.line(map, "kind");
  const auto other = std::find_if(chapter.guests.begin(), chapter.guests.end(),
                                  [&](const Guest& guest) { return guest.puzzle.kind != parse_kind(kind); });
  if (!kind.empty() && other != chapter.guests.end()) {
    reading.mistakes.add(
        *map.find("kind"),
        fmt::format("{} has a {} on line {}", chapter.guest_file, id_of(other->puzzle.kind), other->line),
        "remove `kind`: the file says what each puzzle is");
  }
}

Chapter read_chapter(Reading& reading, const yaml::Node& map, const ChapterDefaults& defaults) {
  const yaml::Node* per_page = map.find("per-page");
  Chapter chapter{
      .text = reading.prose(map.find("text")),
      .hints = reading.flag(map, "hints").value_or(defaults.hints),
      .per_page = per_page != nullptr ? reading.number(map, "per-page", 1, most_per_page) : defaults.per_page,
      .place = map.place(),
      .per_page_place = per_page != nullptr ? per_page->place() : reading.recipe.place_of("per-page")};
  read_captions(reading, map, chapter);
  if (const yaml::Node* from = map.find("from")) {
    read_guests(reading, map, *from, chapter);
    return chapter;
  }
  const int count = reading.number(map, "count", 1, limits::puzzles_in_build).value_or(defaults.count);
  const std::optional<Ramp> ramp = reading.requests.read(defaults.keys.overridden_by(map), map);
  if (reading.admit(count, map.find("count") != nullptr ? *map.find("count") : map) && ramp) {
    chapter.requests = reading.requests.spread(*ramp, count);
    chapter.teach = chapter.requests.front().teach;
    if (const Request last = ramp->spread(count + 1).back(); last.size() != chapter.requests.back().size())
      chapter.unreached = last;
  }
  return chapter;
}

}  // namespace

void read_chapters(Reading& reading) {
  const yaml::Node& root = reading.root;
  const yaml::Node* list = root.find("chapters");
  if (list == nullptr) return reading.product<Book>().chapters.push_back(read_chapter(reading, root, {}));

  const ChapterDefaults defaults{
      .keys = PuzzleKeys().overridden_by(root),
      .count = reading.number(root, "count", 1, limits::puzzles_in_build).value_or(usual_chapter_count),
      .hints = reading.flag(root, "hints").value_or(false),
      .per_page = reading.number(root, "per-page", 1, most_per_page)};
  for (const std::string_view key : {"text", "from"}) {
    if (const yaml::Node* node = root.find(key)) {
      reading.mistakes.add({fmt::format("in a book with chapters, `{}` belongs to a chapter", key),
                            key == "text" ? "indent it under one, or call it `introduction`" : "indent it under one",
                            node->key_place()});
    }
  }
  if (!list->is_list() || list->children.empty()) {
    return reading.mistakes.add(*list, "`chapters` needs a list of chapters",
                                "start each on its own line with a dash, as in `  - title: First Steps`");
  }
  for (const yaml::Node& map : list->children) {
    if (reading.puzzles > limits::puzzles_in_build) return;
    if (!reading.check_keys(map, in_chapter)) continue;
    reading.product<Book>().chapters.push_back(read_chapter(reading, map, defaults));
    reading.product<Book>().chapters.back().title = reading.line(map, "title");
    read_chapter_parts(reading, map, reading.product<Book>().chapters.back());
  }
}

}  // namespace cagepress::recipe

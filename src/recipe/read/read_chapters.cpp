#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "recipe/read/dates.hpp"
#include "recipe/read/phrases.hpp"
#include "recipe/read/read_guests.hpp"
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
  bool sorted = false;
};

bool read_order(Reading& reading, const yaml::Node& map, bool usual) {
  const yaml::Node* node = map.find("order");
  if (node == nullptr) return usual;
  return yaml::choice_of(*node, choices_of(*find_key("order", in_book)), reading.mistakes) == 1;
}

// Empty if there is a mistake.
std::vector<Ramp> read_ramps(Reading& reading, const yaml::Node& map, const PuzzleKeys& keys) {
  const int before = reading.mistakes.count();
  std::vector<Ramp> ramps = reading.requests.read_turns(keys, map);
  if (ramps.size() > 1 && ramps.front().at(0).teach) {
    const char* const what = ramps.front().at(0).kind == ramps.back().at(0).kind ? "variant" : "kind";
    reading.mistakes.add(*keys["teach"], fmt::format("a lesson is about one {}, and this chapter has several", what),
                         "give the lesson a chapter of its own");
  }
  if (reading.mistakes.count() > before) ramps.clear();
  return ramps;
}

void warn_of_unused(Reading& reading, const yaml::Node& map, const Chapter& chapter) {
  for (const Ramp& ramp : chapter.ramps) {
    std::vector<Request> own = chapter.requests;
    const Family family = ramp.at(0).family();
    std::erase_if(own, [&](const Request& request) { return request.family() != family; });
    if (own.empty()) {
      const bool by_variant = std::ranges::count(chapter.requests, family.kind, &Request::kind) > 0;
      reading.mistakes.warn(map, fmt::format("there are too few puzzles for {} to have a turn", name_of(family)),
                            fmt::format("raise `count`, or take it out of `{}`", by_variant ? "variant" : "kind"));
    } else {
      reading.requests.warn_of_unused_sizes(ramp, own, "raise `count`");
    }
  }
}

void read_numbering(Reading& reading) {
  constexpr int most_pages = 2000;
  Book& book = reading.product<Book>();
  book.pages = reading.number(reading.root, "pages", 1, most_pages);
  book.first_number = reading.number(reading.root, "first-number", 1, highest_first_number).value_or(1);
  if (const std::string date = reading.line(reading.root, "first-date"); !date.empty())
    reading.attempt([&] { book.first_date = parse_date(date, reading.recipe.place_of("first-date")); });
  const yaml::Node* count = reading.root.find("count");
  if (book.pages && count != nullptr && reading.root.find("chapters") == nullptr &&
      reading.root.find("from") == nullptr)
    reading.mistakes.warn(*count, "`count` is not used, as `pages` decides how many puzzles there are",
                          "remove `count`");
}

void read_chapter_symbols(Reading& reading, const yaml::Node& map, Chapter& chapter) {
  const yaml::Node* own = map.find("symbols");
  if (own == nullptr && reading.root.find("symbols") == nullptr) return;
  // `pages` may ask for any of a ramp's requests.
  const std::vector<Request> requests = reading.product<Book>().pages && !chapter.ramps.empty()
                                            ? in_turns(chapter.ramps, limits::puzzles_in_build)
                                            : chapter.requests;
  chapter.symbols = reading.symbols.read_for(own != nullptr ? own : reading.root.find("symbols"), own != nullptr,
                                             requests, chapter.guests);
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
  chapter.sorted = read_order(reading, map, defaults.sorted);
  if (map.find("from") != nullptr) {
    Guests guests = read_guests(reading, map);
    chapter.guests = std::move(guests.puzzles);
    chapter.guest_file = std::move(guests.file);
    chapter.share = static_cast<int>(chapter.guests.size());
    read_chapter_symbols(reading, map, chapter);
    return chapter;
  }
  if (const yaml::Node* dates = map.find("dates")) {
    reading.mistakes.add({"in a chapter, `dates` chooses among the puzzles of `from`",
                          "add `from:` with a column's lock, or give new puzzles dates with `first-date` at the top",
                          dates->key_place()});
  }
  const int count = reading.number(map, "count", 1, limits::puzzles_in_build).value_or(defaults.count);
  chapter.share = count;
  chapter.ramps = read_ramps(reading, map, defaults.keys.overridden_by(map));
  if (reading.admit(count, map.find("count") != nullptr ? *map.find("count") : map) && !chapter.ramps.empty()) {
    chapter.requests = in_turns(chapter.ramps, count);
    if (!reading.product<Book>().pages) warn_of_unused(reading, map, chapter);
    chapter.teach = chapter.requests.front().teach;
  }
  read_chapter_symbols(reading, map, chapter);
  return chapter;
}

// A course keeps each technique for its lesson, and sums of several houses for a second lesson where there is one.
// Nothing can be solved without the last digit of a cell, or without reading a cage.
void withhold_later_lessons(std::vector<Chapter>& chapters) {
  for (auto chapter = chapters.begin(); chapter != chapters.end(); ++chapter) {
    TechniqueSet so_far{Technique::naked_single, Technique::combinations};
    TechniqueSet taught;
    TechniqueSet twice_so_far;
    for (auto lesson = chapters.begin(); lesson != chapters.end(); ++lesson) {
      if (!lesson->teach) continue;
      const Technique technique = *lesson->teach;
      const auto is_alike = [&](const Ramp& ramp) { return ramp.at(0).kind == lesson->requests.front().kind; };
      if (chapter->guests.empty() && std::ranges::none_of(chapter->ramps, is_alike)) continue;
      const bool again = taught.has(technique);
      const bool widens = again && (technique == Technique::innies || technique == Technique::outies);
      taught.add(technique);
      if (lesson == chapter) {
        for (Request& request : chapter->requests) request.in_several_houses = widens;
      }
      if (lesson <= chapter) {
        (again ? twice_so_far : so_far).add(technique);
      } else if (!so_far.has(technique)) {
        chapter->known.techniques.remove(technique);
      } else if (widens && !twice_so_far.has(technique)) {
        chapter->known.in_one_house.add(technique);
      }
    }
  }
}

}  // namespace

void read_chapters(Reading& reading) {
  read_numbering(reading);
  const yaml::Node& root = reading.root;
  const yaml::Node* list = root.find("chapters");
  if (list == nullptr) return reading.product<Book>().chapters.push_back(read_chapter(reading, root, {}));

  const ChapterDefaults defaults{
      .keys = PuzzleKeys().overridden_by(root),
      .count = reading.number(root, "count", 1, limits::puzzles_in_build).value_or(usual_chapter_count),
      .hints = reading.flag(root, "hints").value_or(false),
      .per_page = reading.number(root, "per-page", 1, most_per_page),
      .sorted = read_order(reading, root, false)};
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
  withhold_later_lessons(reading.product<Book>().chapters);
}

}  // namespace cagepress::recipe

#include "recipe/read/read_guests.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/limits.hpp"
#include "base/stop.hpp"
#include "puzzles/notation/full_grid.hpp"
#include "puzzles/notation/read.hpp"
#include "recipe/read/dates.hpp"
#include "recipe/read/phrases.hpp"

namespace cagepress::recipe {
namespace {

// Other programs may mean anything by `date`, so one that cannot be read is no date.
std::optional<Date> date_of(const notation::Entry& entry) {
  try {
    return entry.date.empty() ? std::nullopt : std::optional(parse_date(entry.date));
  } catch (const Error&) {
    return std::nullopt;
  }
}

void read_guest_file(Reading& reading, const std::filesystem::path& path, int most, Guests& guests) {
  notation::Reader reader = notation::open_puzzles(reading.world, path);
  guests.file = reader.file();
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
    if (entry->ok())
      guests.puzzles.push_back({std::move(entry->puzzle), std::move(entry->solution), entry->line, date_of(*entry)});
  }
}

void read_guests_into(Reading& reading, const yaml::Node& map, const yaml::Node& from, Guests& guests) {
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
  reading.attempt([&] { read_guest_file(reading, *path, count.value_or(limits::puzzles_in_build + 1), guests); });
  const int found = static_cast<int>(guests.puzzles.size());
  if (!reading.admit(found, from) || reading.mistakes.count() > before) return;
  if (count && found < *count) {
    reading.mistakes.add(*map.find("count"),
                         fmt::format("{} has only {} of these {} puzzles", guests.file, found, *count),
                         "remove `count` to print them all");
  }
  const yaml::Node* kind = map.find("kind");
  if (kind == nullptr) return;
  const std::vector<yaml::Node> kinds = comma_items(*kind, reading.mistakes);
  const auto other = std::ranges::find_if(guests.puzzles, [&](const Guest& guest) {
    return std::ranges::none_of(kinds,
                                [&](const yaml::Node& one) { return parse_kind(one.text) == guest.puzzle.kind; });
  });
  if (!kinds.empty() && other != guests.puzzles.end()) {
    reading.mistakes.add(*kind,
                         fmt::format("{} has a {} on line {}", guests.file, id_of(other->puzzle.kind), other->line),
                         "remove `kind`: the file says what each puzzle is");
  }
}

}  // namespace

Guests read_guests(Reading& reading, const yaml::Node& map) {
  Guests guests;
  read_guests_into(reading, map, *map.find("from"), guests);
  return guests;
}

}  // namespace cagepress::recipe

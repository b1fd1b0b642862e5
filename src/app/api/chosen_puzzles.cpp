#include "app/api/chosen_puzzles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/files/decode.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/yaml/document.hpp"
#include "puzzles/notation/typed_entries.hpp"
#include "recipe/read/dates.hpp"

namespace cagepress::api {
namespace {

using Entries = std::deque<notation::Entry>;

// A name that `--slot` was given.
struct WantedSlot {
  std::string typed{};
  std::string name{};  // Folded.
  std::string first_date{};
  std::string last_date{};
  bool found = false;

  explicit WantedSlot(const std::string& text) : typed(text), name(folded(text)) {
    try {
      if (parse_number(name)) return;
      const recipe::DateRange dates = recipe::parse_date_range(text, {});
      first_date = dates.first.iso();
      last_date = dates.last.iso();
    } catch (const Error&) {
      return;  // It is some other sort of slot.
    }
  }

  // A date or a pupil stands for all its puzzles. In a book, `2` is the second puzzle and not the second chapter.
  bool names(const notation::Entry& entry) const {
    if (name.empty()) return false;
    if (entry.number != 0 && parse_number(name)) return std::cmp_equal(entry.number, parse_number(name).value_or(0));
    const auto is_in_dates = [&](std::string_view date) {
      return !date.empty() && date.size() == first_date.size() && first_date <= date && date <= last_date;
    };
    return is_in_dates(entry.date) || is_in_dates(entry.slot.substr(0, entry.slot.find('.'))) || entry.slot == name ||
           entry.slot.starts_with(name + ".");
  }
};

// The first and last names that a file has.
struct SlotsOnOffer {
  std::pair<std::string, std::string> slots{};
  std::pair<int, int> numbers{};

  void add(const notation::Entry& entry) {
    const std::string& name = entry.slot.empty() ? entry.date : entry.slot;
    if (!name.empty()) slots = {slots.first.empty() ? name : slots.first, name};
    if (entry.number != 0) numbers = {numbers.first == 0 ? entry.number : numbers.first, entry.number};
  }

  std::string hint(const std::string& file) const {
    if (slots.first.empty()) return "this file has no slots: a lock has, and so has a build's .puzzles.jsonl file";
    const std::string numbered =
        numbers.first == 0 ? "" : fmt::format(", and its numbers from {} to {}", numbers.first, numbers.second);
    return fmt::format("its slots run from {} to {}{}; `cagepress check {}` lists them", slots.first, slots.second,
                       numbered, file);
  }
};

// An unreadable entry stays, since it may be the one that was meant.
Entries entries_in_slots(recipe::PuzzleFile& file, const std::vector<std::string>& slots) {
  std::vector<WantedSlot> wanted(slots.begin(), slots.end());
  SlotsOnOffer offer;
  Entries chosen;
  while (std::optional<notation::Entry> entry = file.next()) {
    bool named = wanted.empty();
    for (WantedSlot& slot : wanted) {
      if (slot.names(*entry)) named = slot.found = true;
    }
    offer.add(*entry);
    if (named || !entry->ok()) chosen.push_back(std::move(*entry));
  }
  const auto missing = std::ranges::find(wanted, false, &WantedSlot::found);
  if (missing == wanted.end()) return chosen;
  std::vector<Diagnostic> faults;
  if (const auto bad = std::ranges::find_if_not(chosen, &notation::Entry::ok); bad != chosen.end())
    faults = notation::diagnostics_of(*bad, file.file());
  faults.push_back(
      {"no printed puzzle has the slot " + yaml::cited(missing->typed), offer.hint(file.file()), {file.file()}});
  throw Error(Failure::bad_input, std::move(faults));
}

void write_in_entries(World& world, const PuzzleFiles& files, Entries& chosen) {
  const auto first = std::ranges::find_if(chosen, &notation::Entry::ok);
  if (first == chosen.end()) return;
  if (files.paths.size() > 1 || std::ranges::count_if(chosen, &notation::Entry::ok) > 1) {
    throw Error(Failure::bad_input, "--entries is the grid of one puzzle, and there are several here",
                files.paths.size() > 1 || first->slot.empty()
                    ? "name one file, with that puzzle alone"
                    : fmt::format("pick one, as with `--slot {}`", first->slot));
  }
  if (files.entries == "-" && files.paths.front() == "-") {
    throw Error(Failure::bad_input, "the puzzle and --entries cannot both come from standard input",
                "put one of them in a file");
  }
  const bool typed = notation::is_typed_entries(files.entries) && world.find(files.entries) != World::Found::file;
  first->entries = typed ? notation::typed_entries(first->puzzle, files.entries, "--entries")
                         : notation::typed_entries(first->puzzle, world.text(files.entries, limits::line_bytes, "grid"),
                                                   files::display_name(files.entries));
}

}  // namespace

recipe::PuzzleFile chosen_puzzles(World& world, recipe::PuzzleFile file, const PuzzleFiles& files) {
  if (files.slots.empty() && files.entries.empty()) return file;
  Entries chosen = entries_in_slots(file, files.slots);
  if (!files.entries.empty()) write_in_entries(world, files, chosen);
  return {std::move(chosen), file.file()};
}

}  // namespace cagepress::api

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "recipe/lock/slot_table.hpp"
#include "recipe/stored/checksum.hpp"

namespace cagepress::recipe {
namespace {

std::uint64_t clue_sum(const Puzzle& puzzle) {
  Checksum sum;
  sum.add(puzzle);
  return sum.value();
}

// Rising numbers, with neighbours run together: "1, 4 to 9 and 12". None is left out, however long that makes it.
std::string runs_of(const std::vector<std::size_t>& numbers, const std::function<std::string(std::size_t)>& name) {
  std::vector<std::string> runs;
  for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
    while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) ++last;
    runs.push_back(name(numbers[first]));
    if (last == first + 1) runs.push_back(name(numbers[last]));
    if (last > first + 1) runs.back() += " to " + name(numbers[last]);
  }
  return listed(runs, "and");
}

std::string book_changes(const std::vector<std::uint64_t>& before, const std::vector<std::uint64_t>& now,
                         int first_number) {
  std::vector<std::size_t> changed;
  std::vector<std::size_t> added;
  std::vector<std::size_t> gone;
  for (std::size_t index = 0; index < std::max(before.size(), now.size()); ++index) {
    if (index >= before.size()) {
      added.push_back(index);
    } else if (index >= now.size()) {
      gone.push_back(index);
    } else if (before[index] != now[index]) {
      changed.push_back(index);
    }
  }
  std::vector<std::string> sentences;
  const auto say = [&](const std::vector<std::size_t>& indexes, std::string_view one, std::string_view several) {
    if (indexes.empty()) return;
    sentences.push_back(
        fmt::format("{} {} {}.", indexes.size() == 1 ? "Puzzle" : "Puzzles",
                    runs_of(indexes, [&](std::size_t index) { return std::to_string(index + first_number); }),
                    indexes.size() == 1 ? one : several));
  };
  say(changed, "has changed", "have changed");
  say(added, "is new", "are new");
  say(gone, "has gone", "have gone");
  return joined(sentences, " ");
}

// A teacher prints sheets, so these are named in place of the slots.
std::string course_changes(const SlotTable& table, const std::vector<SlotAddress>& changed) {
  std::vector<std::set<std::size_t>> weeks(table.sets.size());
  for (const auto& [set, index] : changed) weeks[set].insert(table.sets[set].week_of(index));
  std::map<std::set<std::size_t>, std::vector<std::string>> names;
  for (std::size_t index = 0; index < table.sets.size(); ++index) {
    const SlotSet& set = table.sets[index];
    const auto on_first_sheet = std::ranges::count_if(table.lock.groups[index].puzzles, [](const LockedPuzzle& locked) {
      return locked.position != 0 && without_week(locked.request) == locked.request;
    });
    if (on_first_sheet != 0 && on_first_sheet != set.per_week) {
      for (int slot = 0; slot < std::ssize(set.requests); ++slot) weeks[index].insert(set.week_of(slot));
    }
    if (!weeks[index].empty()) names[weeks[index]].push_back(set.name.empty() ? "`" + set.id + "`" : set.name);
  }
  std::vector<std::string> parts;
  parts.reserve(names.size());
  for (const auto& [own, pupils] : names) {
    const bool all = pupils.size() == table.sets.size();
    parts.push_back(
        fmt::format("{} {}{}", own.size() == 1 ? "week" : "weeks",
                    runs_of({own.begin(), own.end()}, [](std::size_t week) { return std::to_string(week); }),
                    all ? "" : " for " + listed(pupils, "and")));
  }
  return parts.empty() ? "" : "These sheets have changed, and their key with them: " + joined(parts, "; ") + ".";
}

}  // namespace

Numbering numbering_of(Use use, const Lock& lock, const std::vector<int>& matches) {
  const auto add = [&](const LockedGroup& group, std::vector<std::uint64_t>& sums) {
    for (const LockedPuzzle* locked : printed_in(group)) sums.push_back(clue_sum(locked->puzzle));
  };
  Numbering numbering(use == Use::book ? 1 : matches.size());
  if (use == Use::book) {
    for (const LockedGroup& group : lock.groups) {
      if (group.use == Use::book) add(group, numbering.front());
    }
    return numbering;
  }
  for (std::size_t set = 0; set < matches.size(); ++set) {
    if (matches[set] >= 0) add(lock.groups[matches[set]], numbering[set]);
  }
  return numbering;
}

std::string slot_names(const SlotTable& table, const std::vector<SlotAddress>& addresses) {
  const std::vector<SlotAddress> all = table.slots_where();
  std::vector<std::size_t> numbers;
  numbers.reserve(addresses.size());
  for (const SlotAddress& address : addresses) numbers.push_back(std::ranges::lower_bound(all, address) - all.begin());
  return runs_of(numbers, [&](std::size_t number) { return table.name_of(all[number]); });
}

std::string changes_in(const SlotTable& table) {
  const std::vector<SlotAddress> all = table.slots_where();
  std::vector<std::uint64_t> now;
  now.reserve(all.size());
  for (const auto& [set, index] : all)
    now.push_back(clue_sum(table.lock.groups[set].puzzles[table.slots[set][index].locked].puzzle));
  if (table.inputs.use == Use::book)
    return table.before.front().empty() ? "" : book_changes(table.before.front(), now, table.inputs.first_number);

  std::vector<SlotAddress> changed;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const std::vector<std::uint64_t>& before = table.before[all[i].first];
    if (all[i].second < std::ssize(before) && before[all[i].second] != now[i]) changed.push_back(all[i]);
  }
  if (!table.sets.empty() && table.sets.front().per_week > 0) return course_changes(table, changed);
  if (changed.empty()) return "";
  const bool one = changed.size() == 1;
  return fmt::format("The {} for {} {} changed.", one ? "puzzle" : "puzzles", slot_names(table, changed),
                     one ? "has" : "have");
}

}  // namespace cagepress::recipe

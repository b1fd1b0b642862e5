#include "recipe/lock/sequels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "recipe/read/dates.hpp"
#include "recipe/stored/checksum.hpp"
#include "recipe/stored/serials.hpp"

namespace cagepress::recipe {
namespace {

void settle_first_numbers(const SlotInputs& inputs, Lock& lock) {
  const Calendar& calendar = inputs.calendar;
  std::map<std::string, int>& starts = lock.first_numbers;
  const auto start_afresh = [&](const std::string& from) {
    std::erase_if(starts, [&](const auto& start) {
      return start.first > from && start.first >= calendar.first && start.first <= calendar.last;
    });
    starts[from] = inputs.first_number;
    for (const auto& [date, number] : calendar.restarts) starts[date] = number;
  };
  const auto known =
      std::ranges::find_if(starts, [&](const auto& start) { return start.second == inputs.first_number; });
  start_afresh(known != starts.end() ? std::string(known->first) : calendar.first);
  // An earlier start may have counted back past 1.
  const std::map<std::string, int> numbers = serial_numbers(lock);
  const auto first = numbers.lower_bound(calendar.first);
  if (first != numbers.end() && first->second < 1) start_afresh(calendar.first);
}

std::string issues_of(const std::vector<std::string>& dates) {
  return dates.size() == 1 ? "the issue of " + dates.front()
                           : fmt::format("{} issues from {} to {}", dates.size(), dates.front(), dates.back());
}

}  // namespace

Sequels sequels_in(const Lock& lock) {
  Sequels sequels;
  std::uint64_t before = 0;
  for (const auto& [date, group] : issues_in(lock)) {
    Checksum own;
    own.add(date);
    for (const LockedPuzzle* locked : printed_in(*group)) own.add(locked->puzzle);
    sequels[date].owed = std::exchange(before, own.value());
  }
  for (const auto& [date, number] : serial_numbers(lock)) sequels[date].number = number;
  return sequels;
}

void number_issues(const SlotInputs& inputs, Lock& lock, Contents& contents) {
  if (inputs.calendar.numbered) settle_first_numbers(inputs, lock);
  const std::map<std::string, int> numbers = serial_numbers(lock);
  std::map<int, std::string> dates;
  for (const SlotSet& set : inputs.sets) {
    for (const int group : set.groups) dates[group] = set.id;
  }
  for (int count = 0; Numbered & numbered : contents.puzzles) {
    const std::string& date = dates[numbered.group];
    numbered.date = parse_date(date);
    numbered.number = inputs.calendar.numbered ? numbers.at(date) : ++count;
  }
}

void warn_of_sequels(const SlotInputs& inputs, const Sequels& before, const Lock& lock, Contents& contents) {
  std::set<std::string> written;
  for (const SlotSet& set : inputs.sets) {
    if (!set.groups.empty()) written.insert(set.id);
  }
  const Sequels now = sequels_in(lock);
  std::vector<std::string> renumbered;
  std::vector<std::string> outdated;
  for (const auto& [date, sequel] : now) {
    const auto was = before.find(date);
    if (was == before.end()) continue;
    const bool new_number = inputs.calendar.numbered && was->second.number != 0 && was->second.number != sequel.number;
    const bool new_answer = !inputs.calendar.eve.empty() && was->second.owed != sequel.owed;
    if (new_number) renumbered.push_back(date);
    if ((new_number || new_answer) && !written.contains(date)) outdated.push_back(date);
  }
  if (!renumbered.empty()) {
    const std::string& first = renumbered.front();
    contents.notes.push_back(fmt::format("Renumbered {}: {} was {}, and is now {}.", issues_of(renumbered),
                                         renumbered.size() == 1 ? "it" : "the first", before.at(first).number,
                                         now.at(first).number));
  }
  if (const std::set<std::string>& held = inputs.calendar.held_back; !held.empty()) {
    contents.notes.push_back(
        fmt::format("The recipe now adds or drops {}, before this batch. That waits until you build {} again.",
                    issues_of({held.begin(), held.end()}), held.size() == 1 ? "that date" : "those dates"));
  }
  if (outdated.empty()) return;
  std::string hint = fmt::format("if those files exist, they are out of date: build {} again before they are used",
                                 outdated.size() == 1 ? "that date" : "those dates");
  if (!renumbered.empty() && renumbered.front() < *written.begin()) {
    const auto gone = std::ranges::find_if(before, [&](const auto& was) { return !now.contains(was.first); });
    hint = fmt::format(
        "build the dates from {} again; if {} has appeared, undo the edit first, or numbers will repeat or jump",
        gone == before.end() ? renumbered.front() : std::min(gone->first, renumbered.front()), renumbered.front());
  }
  contents.warnings.push_back(
      {fmt::format("this build changes the number or the carried answer of {}, which it does not write",
                   issues_of(outdated)),
       std::move(hint), inputs.sets.front().place, true});
}

}  // namespace cagepress::recipe

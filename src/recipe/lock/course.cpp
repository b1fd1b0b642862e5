#include "recipe/lock/course.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "base/stop.hpp"
#include "recipe/lock/match.hpp"

namespace cagepress::recipe {
namespace {

// The set with `slots` slots, of which the first `rising` climb its whole range.
SlotSet paced(SlotSet set, const Ramp& ramp, int rising, std::size_t slots) {
  set.requests = ramp.spread(rising);
  const Request top = set.requests.back();
  set.requests.resize(slots, top);
  return set;
}

// How many slots the climb took, if what the lock printed is such a course. One week is no course yet.
std::optional<int> locked_climb(const SlotSet& set, const Ramp& ramp, const std::vector<const LockedPuzzle*>& printed) {
  const int most = static_cast<int>(std::min(printed.size(), set.requests.size())) / set.per_week;
  for (int weeks = most; weeks > 1; --weeks) {
    stop_if_asked();
    const SlotSet course = paced(set, ramp, weeks * set.per_week, printed.size());
    int index = 0;
    while (index < std::ssize(printed) && printed[index]->request == slot_code(course, index)) ++index;
    if (index == std::ssize(printed)) return weeks * set.per_week;
  }
  return std::nullopt;
}

}  // namespace

std::optional<LongerCourse> as_longer_course(const SlotInputs& inputs) {
  if (!inputs.lock.bytes || inputs.sets.empty() || inputs.sets.front().per_week == 0) return std::nullopt;
  const Lock lock = parse_lock(*inputs.lock.bytes, inputs.lock.name);
  if (inputs.seed_overridden && inputs.seed != lock.seed) return std::nullopt;
  const std::vector<int> matches = match_groups(inputs.use, inputs.sets, lock);
  std::optional<LongerCourse> longer;
  for (std::size_t index = 0; index < inputs.sets.size(); ++index) {
    const SlotSet& set = inputs.sets[index];
    if (matches[index] < 0 || !set.ramp) continue;
    const std::vector<const LockedPuzzle*> printed = printed_in(lock.groups[matches[index]]);
    const std::optional<int> rising = locked_climb(set, *set.ramp, printed);
    if (!rising) continue;
    SlotSet kept = paced(set, *set.ramp, *rising, set.requests.size());
    if (kept.requests == set.requests) continue;
    if (!longer) longer = LongerCourse{inputs};
    longer->inputs.sets[index] = std::move(kept);
    if (printed.size() >= set.requests.size()) continue;
    longer->note = fmt::format(
        "Kept weeks 1 to {} as they were, so the new weeks stay at the top of the range. If nothing has been handed "
        "out "
        "yet, delete {} to spread the range over all {}.",
        set.week_of(static_cast<int>(printed.size()) - 1), inputs.lock.name, std::ssize(set.requests) / set.per_week);
  }
  return longer;
}

void rise_through_weeks(SlotTable& table) {
  std::map<std::pair<std::size_t, std::string>, std::vector<SlotAddress>> alike;
  for (const SlotAddress& address : table.slots_where([](const Slot& slot) { return slot.fresh; })) {
    const SlotSet& set = table.sets[address.first];
    if (set.per_week > 0) alike[{address.first, request_code(set.requests[address.second])}].push_back(address);
  }
  for (const auto& [work, addresses] : alike) {
    std::vector<Verified> made;
    for (const SlotAddress& address : addresses) {
      if (std::optional<Verified>& verified = table.slot_at(address).verified) made.push_back(std::move(*verified));
    }
    std::ranges::stable_sort(made, {}, &Verified::score);
    for (std::size_t index = 0; index < made.size(); ++index) {
      LockedPuzzle& locked = table.locked_at(addresses[index]);
      locked.puzzle = made[index].puzzle();
      locked.grade = made[index].level();
      table.slot_at(addresses[index]).verified = std::move(made[index]);
    }
  }
}

void sort_by_week_and_pupil(std::span<const SlotSet> sets, std::vector<Numbered>& puzzles) {
  std::map<int, const SlotSet*> by_pupil;
  for (const SlotSet& set : sets) {
    for (const int pupil : set.groups) by_pupil[pupil] = &set;
  }
  std::ranges::stable_sort(puzzles, {}, [&](const Numbered& one) {
    return std::pair(by_pupil.at(one.group)->week_of(one.number - 1), one.group);
  });
}

}  // namespace cagepress::recipe

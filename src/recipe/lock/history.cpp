#include "recipe/lock/history.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "recipe/stored/checksum.hpp"

namespace cagepress::recipe {
namespace {

constexpr std::size_t most_edits = 20;
// At up to seven bytes each, these fit on one line of the lock.
constexpr std::size_t most_places = 120'000;

void start_group(Checksum& shape, Use use, const std::string& name) {
  shape.add(static_cast<std::uint64_t>(use));
  shape.add(folded(name));
}

// A date keeps its puzzle through any edit, so issues are no part of a shape.
std::string shape_of(Use use, const std::vector<SlotSet>& sets) {
  Checksum shape;
  if (use == Use::column) return shape.text();
  for (const SlotSet& set : sets) {
    start_group(shape, use, set.name);
    for (const std::string& code : request_codes(set)) shape.add(code);
  }
  return shape.text();
}

Arrangement last_arrangement(const Lock& lock) {
  Checksum shape;
  std::vector<int> lines;
  for (const LockedGroup& group : lock.groups) {
    const std::vector<const LockedPuzzle*> printed = printed_in(group);
    if (printed.empty() || group.use == Use::column) continue;
    start_group(shape, group.use, group.name);
    for (const LockedPuzzle* locked : printed) {
      shape.add(locked->request);
      lines.push_back(locked->line);
    }
  }
  return {shape.text(), std::move(lines)};
}

void forget_oldest(Lock& lock) {
  std::size_t places = 0;
  for (std::vector<Arrangement>* list : {&lock.undo, &lock.redo}) {
    std::size_t kept = 0;
    while (kept < std::min(list->size(), most_edits) && places + (*list)[kept].lines.size() <= most_places)
      places += (*list)[kept++].lines.size();
    list->resize(kept);
  }
}

}  // namespace

std::vector<int> step_history(Lock& lock, Use use, const std::vector<SlotSet>& sets) {
  const std::string shape = shape_of(use, sets);
  Arrangement last = last_arrangement(lock);
  if (lock.groups.empty() || shape == last.shape) return {};
  const auto leads_to_shape = [&](const std::vector<Arrangement>& list) {
    return !list.empty() && list.front().shape == shape;
  };
  const bool undone = leads_to_shape(lock.undo);
  std::vector<Arrangement>& ahead = undone ? lock.undo : lock.redo;
  std::vector<Arrangement>& behind = undone ? lock.redo : lock.undo;
  std::vector<int> lines;
  if (leads_to_shape(ahead)) {
    lines = std::move(ahead.front().lines);
    ahead.erase(ahead.begin());
  } else {
    ahead.clear();
  }
  behind.insert(behind.begin(), std::move(last));
  forget_oldest(lock);
  return lines;
}

}  // namespace cagepress::recipe

#include "recipe/lock/history.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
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

// Whether every slot asks for what it did, as after a change of names.
bool asks_the_same(const Lock& lock, const std::vector<SlotSet>& sets) {
  std::vector<std::string> before;
  for (const LockedGroup& group : lock.groups) {
    for (const LockedPuzzle* locked : printed_in(group)) before.push_back(locked->request);
  }
  std::vector<std::string> now;
  for (const SlotSet& set : sets) std::ranges::copy(request_codes(set), std::back_inserter(now));
  return before == now;
}

// Takes out the nearest build, if it has this shape. Any that moved no puzzle on the way to `last` are passed over.
std::optional<Arrangement> take_nearest(std::vector<Arrangement>& list, const std::string& shape,
                                        const Arrangement& last) {
  const auto nearest = std::ranges::find_if(
      list, [&](const Arrangement& each) { return each.shape == shape || each.lines != last.lines; });
  if (nearest == list.end() || nearest->shape != shape) return std::nullopt;
  Arrangement taken = std::move(*nearest);
  list.erase(list.begin(), nearest + 1);
  return taken;
}

// The studio builds at each letter of a title. Of a run of builds that move no puzzle, only the ends are kept.
void remember(std::vector<Arrangement>& list, Arrangement last) {
  if (list.size() > 1 && list[0].lines == last.lines && list[1].lines == last.lines) list.erase(list.begin());
  list.insert(list.begin(), std::move(last));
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
  const std::optional<Arrangement> undone = take_nearest(lock.undo, shape, last);
  const std::optional<Arrangement> known = undone ? undone : take_nearest(lock.redo, shape, last);
  if (!known && !asks_the_same(lock, sets)) lock.redo.clear();
  remember(undone ? lock.redo : lock.undo, std::move(last));
  forget_oldest(lock);
  return known ? known->lines : std::vector<int>();
}

}  // namespace cagepress::recipe

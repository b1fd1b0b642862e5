#include "recipe/lock/slot_table.hpp"

#include <algorithm>
#include <tuple>

#include "recipe/lock/issued.hpp"

namespace cagepress::recipe {
namespace {

double score_in(const Slot& slot) { return slot.verified ? slot.verified->score() : 0; }

void order_run(std::vector<Slot>& slots, std::size_t begin, std::size_t end) {
  const auto easier = [](const Slot& a, const Slot& b) {
    return std::tuple(score_in(a), a.locked) < std::tuple(score_in(b), b.locked);
  };
  std::vector<Slot> placed;
  std::vector<Slot> added;
  for (std::size_t i = begin; i < end; ++i) (slots[i].placed ? placed : added).push_back(std::move(slots[i]));
  std::sort(added.begin(), added.end(), easier);
  // Not std::merge, which needs both to be in order.
  auto old = placed.begin();
  auto next = added.begin();
  for (std::size_t i = begin; i < end; ++i) {
    const bool take_new = old == placed.end() || (next != added.end() && easier(*next, *old));
    slots[i] = std::move(take_new ? *next++ : *old++);
  }
}

}  // namespace

std::vector<SlotAddress> SlotTable::slots_where(const std::function<bool(const Slot&)>& test) const {
  std::vector<SlotAddress> found;
  for (std::size_t set = 0; set < slots.size(); ++set) {
    for (int index = 0; index < std::ssize(slots[set]); ++index) {
      if (!test || test(slots[set][index])) found.emplace_back(set, index);
    }
  }
  return found;
}

void put_in_order(SlotTable& table) {
  for (std::size_t set = 0; set < table.sets.size(); ++set) {
    const std::vector<Request>& requests = table.sets[set].requests;
    for (std::size_t begin = 0, end = 0; begin < requests.size(); begin = end) {
      while (end < requests.size() && requests[end] == requests[begin]) ++end;
      order_run(table.slots[set], begin, end);
    }
  }
}

int record_positions(SlotTable& table) {
  int set_aside = 0;
  for (std::size_t index = 0; index < table.lock.groups.size(); ++index) {
    LockedGroup& group = table.lock.groups[index];
    if (stays_issued(table.inputs, table.lock, group)) continue;
    std::vector<int> positions(group.puzzles.size());
    for (int i = 0; index < table.slots.size() && i < static_cast<int>(table.slots[index].size()); ++i) {
      if (table.slots[index][i].locked >= 0) positions[table.slots[index][i].locked] = i + 1;
    }
    for (std::size_t i = 0; i < positions.size(); ++i) {
      if (group.puzzles[i].position != 0 && positions[i] == 0) ++set_aside;
      group.puzzles[i].position = positions[i];
    }
  }
  return set_aside;
}

}  // namespace cagepress::recipe

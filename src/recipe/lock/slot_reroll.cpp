#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "base/yaml/document.hpp"
#include "puzzles/select/generate.hpp"
#include "recipe/lock/sharing.hpp"
#include "recipe/lock/slot_table.hpp"
#include "recipe/read/dates.hpp"

namespace cagepress::recipe {
namespace {

constexpr int reroll_candidates = 6;

// Each slot under its own name; also a book's under its number, and all of a pupil's or an issue's under that.
std::multimap<std::string, SlotAddress> slots_by_name(Use use, const SlotTable& table) {
  std::multimap<std::string, SlotAddress> slots;
  int number = table.inputs.first_number;
  for (std::size_t set = 0; set < table.sets.size(); ++set) {
    for (int index = 0; index < static_cast<int>(table.slots[set].size()); ++index) {
      slots.emplace(slot_name(use, table.sets[set], index), SlotAddress(set, index));
      if (use == Use::book) slots.emplace(std::to_string(number++), SlotAddress(set, index));
      if (use != Use::book) slots.emplace(table.sets[set].id, SlotAddress(set, index));
      if (table.sets[set].per_week == 0) continue;
      const std::string week = fmt::format("week-{}", table.sets[set].week_of(index));
      for (const std::string& name : {week, table.sets[set].id + "." + week})
        slots.emplace(name, SlotAddress(set, index));
    }
  }
  return slots;
}

std::string slots_on_offer(Use use, const SlotTable& table) {
  const std::string first = slot_name(use, table.sets.front(), 0);
  const std::string last = slot_name(use, table.sets.back(), static_cast<int>(table.slots.back().size()) - 1);
  const int number = table.inputs.first_number;
  const std::string other = use == Use::book         ? fmt::format(", or give a puzzle's number from {} to {}", number,
                                                                   number + std::ssize(table.slots_where()) - 1)
                            : use == Use::worksheets ? ", or give a pupil's name"
                                                     : "";
  if (!table.inputs.calendar.settled.empty())
    return fmt::format("a batch can replace puzzles only in its own issues, here from {} to {}; change --only", first,
                       last);
  const int weeks = table.sets.back().week_of(static_cast<int>(table.slots.back().size()) - 1);
  return fmt::format("the slots run from {} to {}{}{}; the .puzzles.jsonl file names each", first, last, other,
                     weeks > 1 ? fmt::format(" or a week from week-1 to week-{}", weeks) : "");
}

// How far a score lies outside those of the slot's neighbours of the same request.
double out_of_order_by(const SlotTable& table, SlotAddress address, double score) {
  const std::vector<Request>& requests = table.sets[address.first].requests;
  double distance = 0;
  for (const int side : {-1, 1}) {
    const auto within = [&](int at) { return at >= 0 && at < std::ssize(requests); };
    int index = address.second + side;
    while (within(index) && requests[index] != requests[address.second]) index += side;
    if (!within(index)) continue;
    const std::optional<Verified>& neighbour = table.slots[address.first][index].verified;
    if (neighbour) distance = std::max(distance, side * (score - neighbour->score()));
  }
  return distance;
}

// The puzzle keeps its number whatever its score, so take the best fit of a few, and the chapter still climbs.
Verified replacement(select::Order order, SlotTable& table, SlotAddress address, std::uint64_t seed) {
  const auto next = [&] {
    ++order.attempt;
    return std::move(select::generate(seed, {&order, 1}, table.seen).front());
  };
  Verified best = next();
  for (int tried = 1; tried < reroll_candidates && out_of_order_by(table, address, best.score()) > 0; ++tried) {
    try {
      Verified other = next();
      if (out_of_order_by(table, address, other.score()) < out_of_order_by(table, address, best.score()))
        best = std::move(other);
    } catch (const Error&) {
      break;  // There are no more such puzzles, and one is enough.
    }
  }
  return best;
}

}  // namespace

std::set<SlotAddress> find_rerolls(const SlotTable& table) {
  const Use use = table.inputs.use;
  if (table.inputs.rerolls.empty()) return {};
  const std::multimap<std::string, SlotAddress> slots = slots_by_name(use, table);
  std::set<SlotAddress> found;
  yaml::Mistakes mistakes;
  for (const std::string& name : table.inputs.rerolls) {
    std::string wanted = folded(name);
    const bool names_issue = slots.contains(wanted.substr(0, wanted.find('.')));
    try {
      if (use == Use::column && !names_issue) wanted = parse_date(name).iso();
    } catch (const Error& error) {
      mistakes.add({fmt::format("there is no slot {}: {}", yaml::cited(name), error.diagnostics().front().message),
                    slots_on_offer(use, table),
                    {"--reroll"}});
      continue;
    }
    const auto [begin, end] = slots.equal_range(wanted);
    if (begin == end) {
      mistakes.add({"there is no slot " + yaml::cited(name), slots_on_offer(use, table), {"--reroll"}});
    } else if (const SlotSet& set = table.sets[begin->second.first]; !set.guests.empty()) {
      mistakes.add({fmt::format("{} comes from {}, so it cannot be replaced here", yaml::cited(name), set.guest_file),
                    "replace it in that file",
                    {"--reroll"}});
    }
    for (auto slot = begin; slot != end; ++slot) found.insert(slot->second);
  }
  mistakes.finish();
  return found;
}

void reroll(SlotTable& table, SlotAddress address, std::uint64_t seed, Sharer& sharer) {
  const SlotSet& set = table.sets[address.first];
  std::vector<LockedPuzzle>& puzzles = table.lock.groups[address.first].puzzles;
  const auto earlier = std::ranges::count_if(puzzles, &LockedPuzzle::rerolled);
  const Request& request = set.requests[address.second];
  const select::Order order{request, table.name_of(address), static_cast<int>(earlier) * reroll_candidates, set.place};
  Verified fresh = sharer.new_or_shared(address, [&] { return replacement(order, table, address, seed); });
  Slot& slot = table.slots[address.first][address.second];
  LockedPuzzle retired = puzzles[slot.locked];
  retired.position = 0;
  retired.line = 0;  // An undo brings back the new puzzle in its place.
  retired.rerolled = true;
  lock_in(puzzles[slot.locked], request, fresh);
  puzzles.push_back(std::move(retired));
  slot.verified = std::move(fresh);
}

}  // namespace cagepress::recipe

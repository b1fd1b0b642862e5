#include "recipe/lock/slot_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <map>
#include <string>
#include <tuple>

#include "base/stop.hpp"
#include "base/yaml/document.hpp"

namespace cagepress::recipe {
namespace {

// Where a puzzle lies in the lock.
struct LockAddress {
  std::size_t group = 0;
  int index = 0;
};

// By request: the printed puzzles before the spares, and each oldest first.
using Unclaimed = std::map<std::string, std::deque<LockAddress>>;

class Claimer {
 public:
  Claimer(const SlotInputs& inputs, Lock lock) : table_{inputs} {
    table_.slots.resize(table_.sets.size());
    table_.lock.seed = lock.seed;
    std::vector<bool> matched(lock.groups.size());
    for (const int match : match_groups(inputs.use, table_.sets, lock)) {
      LockedGroup group{inputs.use, table_.sets[groups().size()].name};
      if (match >= 0) group.puzzles = std::move(lock.groups[match].puzzles);
      if (match >= 0) matched[match] = true;
      groups().push_back(std::move(group));
    }
    for (std::size_t i = 0; i < matched.size(); ++i) {
      if (!matched[i]) groups().push_back(std::move(lock.groups[i]));
    }
  }

  SlotTable run() {
    bar_avoided();
    for (std::size_t set = 0; set < table_.sets.size(); ++set) {
      if (!table_.sets[set].guests.empty()) claim_guests(set);
    }
    mistakes_.finish(Failure::unmet);
    for (std::size_t set = 0; set < table_.sets.size(); ++set) {
      if (!table_.sets[set].guests.empty()) continue;
      table_.slots[set].resize(table_.sets[set].requests.size());
      Unclaimed own;
      offer(set, true, own);
      offer(set, false, own);
      claim_from(own, set);
    }
    if (table_.inputs.use == Use::book) claim_across_chapters();
    for (const LockedGroup& group : groups()) {
      for (const LockedPuzzle& locked : group.puzzles) {
        stop_if_asked();
        table_.seen.add(locked.puzzle);
      }
    }
    return std::move(table_);
  }

 private:
  std::vector<LockedGroup>& groups() { return table_.lock.groups; }

  void bar_avoided() {
    for (const LockFile& file : table_.inputs.avoid) {
      for (const LockedGroup& group : parse_lock(file.bytes.value_or(""), file.name).groups) {
        stop_if_asked();
        for (const LockedPuzzle& locked : group.puzzles) {
          const select::Fingerprint print = select::fingerprint(locked.puzzle);
          if (table_.seen.add(print))
            origins_[print] = fmt::format("a puzzle of {}, which is to be avoided", file.name);
        }
      }
    }
  }

  void claim_guests(std::size_t set) {
    const SlotSet& chapter = table_.sets[set];
    std::vector<LockedPuzzle>& puzzles = groups()[set].puzzles;
    std::map<select::Fingerprint, int> known;
    for (int index = 0; index < static_cast<int>(puzzles.size()); ++index) {
      if (puzzles[index].request.empty()) known[select::fingerprint(puzzles[index].puzzle)] = index;
    }
    for (const Guest& guest : chapter.guests) {
      const select::Fingerprint print = select::fingerprint(guest.puzzle);
      if (!table_.seen.add(print)) {
        mistakes_.add({"this puzzle repeats " + origins_[print],
                       "remove it; a turned or mirrored copy counts too",
                       {chapter.guest_file, guest.line}});
        continue;
      }
      origins_[print] = fmt::format("the one on line {} of {}", guest.line, chapter.guest_file);
      const auto [entry, fresh] = known.emplace(print, static_cast<int>(puzzles.size()));
      if (fresh) puzzles.emplace_back();
      puzzles[entry->second].puzzle = guest.puzzle;
      table_.slots[set].push_back({.locked = entry->second});
    }
  }

  void offer(std::size_t group, bool printed, Unclaimed& unclaimed) {
    const std::vector<LockedPuzzle>& puzzles = groups()[group].puzzles;
    for (int index = 0; index < static_cast<int>(puzzles.size()); ++index) {
      const LockedPuzzle& locked = puzzles[index];
      if (!locked.rerolled && (locked.position != 0) == printed) unclaimed[locked.request].push_back({group, index});
    }
  }

  // `seen` holds just the avoided puzzles and those already claimed, so it refuses both.
  void claim_from(Unclaimed& unclaimed, std::size_t set) {
    for (std::size_t i = 0; i < table_.sets[set].requests.size() && !unclaimed.empty(); ++i) {
      stop_if_asked();
      Slot& slot = table_.slots[set][i];
      if (slot.locked >= 0) continue;
      for (std::deque<LockAddress>& queue = unclaimed[request_code(table_.sets[set].requests[i])];
           slot.locked < 0 && !queue.empty(); queue.pop_front()) {
        const LockAddress address = queue.front();
        if (table_.seen.add(groups()[address.group].puzzles[address.index].puzzle)) slot.locked = moved(address, set);
      }
    }
  }

  // The puzzle's index once it is in the set's group.
  int moved(LockAddress address, std::size_t set) {
    if (address.group == set) return address.index;
    LockedPuzzle locked = groups()[address.group].puzzles[address.index];
    locked.position = 0;
    groups()[set].puzzles.push_back(std::move(locked));
    vacated_.push_back(address);
    return static_cast<int>(groups()[set].puzzles.size()) - 1;
  }

  // When chapters are split or merged, their puzzles follow the request.
  void claim_across_chapters() {
    Unclaimed pool;
    for (std::size_t group = 0; group < groups().size(); ++group) {
      if (groups()[group].use == Use::book) offer(group, true, pool);
    }
    for (std::size_t group = table_.sets.size(); group < groups().size(); ++group) {
      if (groups()[group].use == Use::book) offer(group, false, pool);
    }
    for (std::size_t set = 0; set < table_.sets.size(); ++set) claim_from(pool, set);
    for (const LockAddress address : vacated_) groups()[address.group].puzzles[address.index].puzzle = {};
    for (std::size_t group = 0; group < groups().size() && !vacated_.empty(); ++group) close_gaps(group);
  }

  void close_gaps(std::size_t group) {
    const auto is_gap = [](const LockedPuzzle& locked) { return locked.puzzle.rows == 0; };
    std::vector<LockedPuzzle>& puzzles = groups()[group].puzzles;
    if (group < table_.sets.size()) {
      std::vector<int> kept_before{0};
      for (const LockedPuzzle& locked : puzzles) kept_before.push_back(kept_before.back() + (is_gap(locked) ? 0 : 1));
      for (Slot& slot : table_.slots[group]) {
        if (slot.locked >= 0) slot.locked = kept_before[slot.locked];
      }
    }
    std::erase_if(puzzles, is_gap);
  }

  SlotTable table_;
  std::map<select::Fingerprint, std::string> origins_;
  std::vector<LockAddress> vacated_;
  yaml::Mistakes mistakes_;
};

double score_in(const Slot& slot) { return slot.verified ? slot.verified->score() : 0; }

void order_run(SlotTable& table, std::size_t set, std::size_t begin, std::size_t end) {
  const auto position = [&](const Slot& slot) { return slot.locked < 0 ? 0 : table.locked(set, slot).position; };
  const auto easier = [](const Slot& a, const Slot& b) {
    return std::tuple(score_in(a), a.locked) < std::tuple(score_in(b), b.locked);
  };
  std::vector<Slot> printed;
  std::vector<Slot> added;
  std::vector<Slot>& slots = table.slots[set];
  for (std::size_t i = begin; i < end; ++i) (position(slots[i]) != 0 ? printed : added).push_back(std::move(slots[i]));
  std::ranges::stable_sort(printed, {}, position);
  std::sort(added.begin(), added.end(), easier);
  // Not std::merge, which needs both to be in order.
  auto old = printed.begin();
  auto next = added.begin();
  for (std::size_t i = begin; i < end; ++i) {
    const bool take_new = old == printed.end() || (next != added.end() && easier(*next, *old));
    slots[i] = std::move(take_new ? *next++ : *old++);
  }
}

bool stays_issued(const SlotInputs& inputs, const LockedGroup& group) {
  if (inputs.use != Use::column || group.use != Use::column) return false;
  return group.name > inputs.last_date ||
         (group.name < inputs.first_date && std::ranges::count(inputs.skipped, group.name) == 0);
}

}  // namespace

SlotTable claim_locked(const SlotInputs& inputs, Lock lock) { return Claimer(inputs, std::move(lock)).run(); }

void put_in_order(SlotTable& table) {
  for (std::size_t set = 0; set < table.sets.size(); ++set) {
    const std::vector<Request>& requests = table.sets[set].requests;
    for (std::size_t begin = 0, end = 0; begin < requests.size(); begin = end) {
      while (end < requests.size() && requests[end] == requests[begin]) ++end;
      order_run(table, set, begin, end);
    }
  }
}

int record_positions(SlotTable& table) {
  int set_aside = 0;
  for (std::size_t index = 0; index < table.lock.groups.size(); ++index) {
    LockedGroup& group = table.lock.groups[index];
    if (stays_issued(table.inputs, group)) continue;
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

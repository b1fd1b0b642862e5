#include "recipe/lock/slot_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <map>
#include <string>
#include <tuple>
#include <utility>

#include "base/yaml/document.hpp"

namespace cagepress::recipe {
namespace {

// Where a puzzle lies in the lock.
struct Shelf {
  std::size_t group = 0;
  int index = 0;
};

// By request: the printed puzzles before the spares, and each oldest first.
using Shelves = std::map<std::string, std::deque<Shelf>>;

class Claimer {
 public:
  Claimer(World& world, const Recipe& recipe, Lock lock) : world_(world), recipe_(recipe) {
    table_.sets = slot_sets(recipe);
    table_.slots.resize(table_.sets.size());
    table_.lock.seed = lock.seed;
    std::vector<bool> matched(lock.groups.size());
    for (const int match : match_groups(recipe.use(), table_.sets, lock)) {
      LockedGroup group{recipe.use(), table_.sets[groups().size()].name};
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
      if (table_.sets[set].guests != nullptr) claim_guests(set);
    }
    mistakes_.finish(Failure::unmet);
    for (std::size_t set = 0; set < table_.sets.size(); ++set) {
      if (table_.sets[set].guests != nullptr) continue;
      table_.slots[set].resize(table_.sets[set].requests.size());
      Shelves own;
      shelve(set, true, own);
      shelve(set, false, own);
      claim_from(own, set);
    }
    if (recipe_.use() == Use::book) claim_across_chapters();
    for (const LockedGroup& group : groups()) {
      for (const LockedPuzzle& locked : group.puzzles) table_.seen.add(locked.puzzle);
    }
    return std::move(table_);
  }

 private:
  std::vector<LockedGroup>& groups() { return table_.lock.groups; }

  void bar_avoided() {
    for (const std::filesystem::path& path : recipe_.avoid) {
      for (const LockedGroup& group : read_lock(world_, path).groups) {
        for (const LockedPuzzle& locked : group.puzzles) {
          const select::Fingerprint print = select::fingerprint(locked.puzzle);
          if (table_.seen.add(print))
            origins_[print] = fmt::format("a puzzle of {}, which is to be avoided", path.string());
        }
      }
    }
  }

  void claim_guests(std::size_t set) {
    const Chapter& chapter = *table_.sets[set].guests;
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

  void shelve(std::size_t group, bool printed, Shelves& shelves) {
    const std::vector<LockedPuzzle>& puzzles = groups()[group].puzzles;
    for (int index = 0; index < static_cast<int>(puzzles.size()); ++index) {
      const LockedPuzzle& locked = puzzles[index];
      if (!locked.rerolled && (locked.position != 0) == printed) shelves[locked.request].push_back({group, index});
    }
  }

  // `seen` holds just the avoided puzzles and those already claimed, so it refuses both.
  void claim_from(Shelves& shelves, std::size_t set) {
    for (std::size_t i = 0; i < table_.sets[set].requests.size() && !shelves.empty(); ++i) {
      Slot& slot = table_.slots[set][i];
      if (slot.locked >= 0) continue;
      for (std::deque<Shelf>& queue = shelves[request_code(table_.sets[set].requests[i])];
           slot.locked < 0 && !queue.empty(); queue.pop_front()) {
        const Shelf shelf = queue.front();
        if (table_.seen.add(groups()[shelf.group].puzzles[shelf.index].puzzle)) slot.locked = moved(shelf, set);
      }
    }
  }

  // The puzzle's index once it is in the set's group.
  int moved(Shelf shelf, std::size_t set) {
    if (shelf.group == set) return shelf.index;
    LockedPuzzle locked = groups()[shelf.group].puzzles[shelf.index];
    locked.position = 0;
    groups()[set].puzzles.push_back(std::move(locked));
    vacated_.push_back(shelf);
    return static_cast<int>(groups()[set].puzzles.size()) - 1;
  }

  // When chapters are split or merged, their puzzles follow the request.
  void claim_across_chapters() {
    Shelves pool;
    for (std::size_t group = 0; group < groups().size(); ++group) {
      if (groups()[group].use == Use::book) shelve(group, true, pool);
    }
    for (std::size_t group = table_.sets.size(); group < groups().size(); ++group) {
      if (groups()[group].use == Use::book) shelve(group, false, pool);
    }
    for (std::size_t set = 0; set < table_.sets.size(); ++set) claim_from(pool, set);
    for (const Shelf shelf : vacated_) groups()[shelf.group].puzzles[shelf.index].puzzle = {};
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

  World& world_;
  const Recipe& recipe_;
  SlotTable table_;
  std::map<select::Fingerprint, std::string> origins_;
  std::vector<Shelf> vacated_;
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
  std::stable_sort(printed.begin(), printed.end(),
                   [&](const Slot& a, const Slot& b) { return position(a) < position(b); });
  std::sort(added.begin(), added.end(), easier);
  // Not std::merge, which needs both to be in order.
  auto old = printed.begin();
  auto next = added.begin();
  for (std::size_t i = begin; i < end; ++i) {
    const bool take_new = old == printed.end() || (next != added.end() && easier(*next, *old));
    slots[i] = std::move(take_new ? *next++ : *old++);
  }
}

bool stays_issued(const Recipe& recipe, const LockedGroup& group) {
  if (recipe.use() != Use::column || group.use != Use::column) return false;
  if (group.name > recipe.column().last_date.iso()) return true;
  const auto skipped = [&](Date date) { return date.iso() == group.name; };
  return group.name < recipe.column().first_date.iso() &&
         std::none_of(recipe.column().skipped.begin(), recipe.column().skipped.end(), skipped);
}

}  // namespace

SlotTable claim_locked(World& world, const Recipe& recipe, Lock lock) {
  return Claimer(world, recipe, std::move(lock)).run();
}

void put_in_order(SlotTable& table) {
  for (std::size_t set = 0; set < table.sets.size(); ++set) {
    const std::vector<Request>& requests = table.sets[set].requests;
    for (std::size_t begin = 0, end = 0; begin < requests.size(); begin = end) {
      while (end < requests.size() && requests[end] == requests[begin]) ++end;
      order_run(table, set, begin, end);
    }
  }
}

int record_positions(const Recipe& recipe, SlotTable& table) {
  int set_aside = 0;
  for (std::size_t index = 0; index < table.lock.groups.size(); ++index) {
    LockedGroup& group = table.lock.groups[index];
    if (stays_issued(recipe, group)) continue;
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

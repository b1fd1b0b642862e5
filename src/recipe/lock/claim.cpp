#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <utility>

#include "base/stop.hpp"
#include "base/text.hpp"
#include "base/yaml/document.hpp"
#include "recipe/lock/history.hpp"
#include "recipe/lock/issued.hpp"
#include "recipe/lock/match.hpp"
#include "recipe/lock/slot_table.hpp"

namespace cagepress::recipe {
namespace {

// A puzzle of the lock, while the slots make their claims.
struct Held {
  LockedPuzzle locked{};
  select::Fingerprint print = 0;
  std::size_t home = 0;  // Its group, in the table's order.
  // Where its group now stands among the others, so that puzzles which change chapters keep their order.
  std::pair<int, std::size_t> standing{};
  std::optional<SlotAddress> claim{};
};

// What one group has and wants of one request. Puzzles are oldest first.
struct Pile {
  std::vector<SlotAddress> slots{};
  std::vector<Held*> printed{};
  std::vector<Held*> spares{};

  std::size_t shortfall() const { return slots.size() - std::min(slots.size(), printed.size()); }
};

// By home.
using Piles = std::map<std::size_t, Pile>;

class Claimer {
 public:
  Claimer(const SlotInputs& inputs, Lock lock) : table_{inputs} {
    undone_ = step_history(lock, inputs.use, table_.sets);
    const std::vector<int> matches = match_groups(inputs.use, table_.sets, lock);
    table_.before = numbering_of(inputs.use, lock, matches);
    std::vector<LockedGroup> earlier = std::exchange(lock.groups, {});
    table_.lock = std::move(lock);
    std::map<std::size_t, std::size_t> homes;
    for (const SlotSet& set : table_.sets) {
      if (matches[groups().size()] >= 0) homes[matches[groups().size()]] = groups().size();
      groups().push_back({inputs.use, set.name});
      codes_.push_back(request_codes(set));
      table_.slots.emplace_back(codes_.back().size());
    }
    hold(std::move(earlier), homes);
  }

  SlotTable run() {
    bar_avoided();
    table_.avoided = table_.seen;
    claim_guests();
    claim_as_undone();
    for (auto& [request, piles] : piles_by_request()) {
      deal_printed(piles);
      deal_spares(piles);
    }
    for (Held& held : held_) {
      std::vector<LockedPuzzle>& puzzles = groups()[held.claim ? held.claim->first : held.home].puzzles;
      if (held.claim) table_.slot_at(*held.claim).locked = static_cast<int>(puzzles.size());
      puzzles.push_back(std::move(held.locked));
      table_.seen.add(held.print);
    }
    return std::move(table_);
  }

 private:
  std::vector<LockedGroup>& groups() { return table_.lock.groups; }
  bool is_book() const { return table_.inputs.use == Use::book; }

  // Only its title shows that a chapter has moved. Any other stays behind the one that it followed.
  void hold(std::vector<LockedGroup> earlier, const std::map<std::size_t, std::size_t>& homes) {
    int leader = -1;
    for (std::size_t index = 0; index < earlier.size(); ++index) {
      LockedGroup& group = earlier[index];
      const bool matched = homes.contains(index);
      const std::size_t home = matched ? homes.at(index) : groups().size();
      if (!matched) groups().push_back({group.use, group.name});
      const bool same_title = !group.name.empty() && folded(group.name) == folded(groups()[home].name);
      if (matched && (same_title || !is_book())) leader = static_cast<int>(home);
      for (LockedPuzzle& locked : group.puzzles) {
        stop_if_asked();
        const select::Fingerprint print = select::fingerprint(locked.puzzle);
        held_.push_back({std::move(locked), print, home, {leader, index}});
      }
    }
  }

  // Until the claims are made, `seen` holds just the avoided puzzles and the guests.
  bool is_free(const Held& held) {
    return !held.claim && !held.locked.rerolled && !table_.seen.has(held.print) &&
           groups()[held.home].use == table_.inputs.use;
  }

  bool is_empty(SlotAddress address) {
    return table_.slot_at(address).rank == 0 && table_.slot_at(address).guest == nullptr;
  }

  void place(Held& held, SlotAddress address) {
    held.claim = address;
    table_.slot_at(address).rank = address.second + 1;
  }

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

  // A guest that the lock already holds keeps its printed label, in any chapter, and its place among the sorted.
  void claim_guests() {
    std::map<select::Fingerprint, std::size_t> known;
    for (std::size_t index = 0; index < held_.size(); ++index) {
      if (!is_one_of(held_[index].locked.request, {guest_code(false), guest_code(true)})) continue;
      if (const LockedGroup& home = groups()[held_[index].home];
          held_[index].locked.position != 0 && stays_issued(table_.inputs, table_.lock, home)) {
        if (table_.seen.add(held_[index].print)) origins_[held_[index].print] = "that of " + home.name;
        continue;
      }
      if (!known.contains(held_[index].print) || held_[index].locked.position != 0) known[held_[index].print] = index;
    }
    yaml::Mistakes mistakes;
    for (std::size_t set = 0; set < table_.sets.size(); ++set) {
      const SlotSet& chapter = table_.sets[set];
      for (int index = 0; index < std::ssize(chapter.guests); ++index) {
        const Guest& guest = chapter.guests[index];
        const select::Fingerprint print = select::fingerprint(guest.puzzle);
        const bool dated = table_.inputs.use == Use::column;
        if (!table_.seen.add(print)) {
          mistakes.add(
              {fmt::format("this puzzle{} repeats {}", dated ? ", for " + chapter.id + "," : "", origins_[print]),
               fmt::format("{}; a turned or mirrored copy counts too",
                           dated ? "give each date a file of its own, with new puzzles" : "remove it"),
               {chapter.guest_file, guest.line}});
          continue;
        }
        origins_[print] =
            dated ? "that of " + chapter.id : fmt::format("the one on line {} of {}", guest.line, chapter.guest_file);
        Held& held = known.contains(print) ? held_[known[print]] : held_.emplace_back(Held{{}, print, set});
        held.locked.puzzle = guest.puzzle;
        held.claim = {set, index};
        const bool sorted_before = held.home == set && held.locked.request == guest_code(true);
        held.locked.request = guest_code(chapter.sorted);
        const int printed = sorted_before ? held.locked.position : 0;
        table_.slots[set][index] = {.rank = chapter.sorted ? printed : index + 1, .guest = &guest};
      }
    }
    mistakes.finish(Failure::unmet);
  }

  void claim_as_undone() {
    if (undone_.empty()) return;
    std::map<int, Held*> by_line;
    for (Held& held : held_) by_line[held.locked.line] = &held;
    auto line = undone_.begin();
    for (std::size_t set = 0; set < codes_.size(); ++set) {
      for (int index = 0; index < std::ssize(codes_[set]) && line != undone_.end(); ++index) {
        Held& held = *by_line.at(*line++);
        const bool suits = is_empty({set, index}) && held.locked.request == codes_[set][index];
        if (suits && is_free(held)) place(held, {set, index});
      }
    }
  }

  std::map<std::string, Piles> piles_by_request() {
    std::map<std::string, Piles> piles;
    for (std::size_t set = 0; set < codes_.size(); ++set) {
      for (int index = 0; index < std::ssize(codes_[set]); ++index) {
        if (is_empty({set, index})) piles[codes_[set][index]][set].slots.emplace_back(set, index);
      }
    }
    for (Held& held : held_) {
      if (!is_free(held) || !piles.contains(held.locked.request)) continue;
      Pile& pile = piles[held.locked.request][held.home];
      (held.locked.position != 0 ? pile.printed : pile.spares).push_back(&held);
    }
    return piles;
  }

  void deal(std::vector<Held*> puzzles, const std::vector<SlotAddress>& slots) {
    std::ranges::stable_sort(puzzles, {},
                             [](const Held* held) { return std::tuple(held->standing, held->locked.position); });
    for (std::size_t i = 0; i < slots.size(); ++i) place(*puzzles[i], slots[i]);
  }

  // A group that wants as many as it printed keeps them. Among the other chapters, those with too many pass some to
  // those with too few, and all that stay in print are dealt out in the order that they had.
  void deal_printed(Piles& piles) {
    std::size_t wanted = 0;
    std::size_t unwanted = 0;
    for (const auto& [home, pile] : piles) {
      wanted += pile.shortfall();
      unwanted += pile.printed.size() + pile.shortfall() - pile.slots.size();
    }
    std::size_t to_give = is_book() ? std::min(wanted, unwanted) : 0;
    std::size_t to_take = to_give;
    std::vector<Held*> puzzles;
    std::vector<SlotAddress> slots;
    for (const auto& [home, pile] : piles) {
      if (pile.printed.size() == pile.slots.size()) {
        deal(pile.printed, pile.slots);
        continue;
      }
      const std::size_t own = pile.slots.size() - pile.shortfall();
      const std::size_t given = std::min(pile.printed.size() - own, to_give);
      const std::size_t taken = std::min(pile.shortfall(), to_take);
      to_give -= given;
      to_take -= taken;
      std::ranges::copy(std::span(pile.printed).first(own + given), std::back_inserter(puzzles));
      std::ranges::copy(std::span(pile.slots).first(own + taken), std::back_inserter(slots));
    }
    deal(std::move(puzzles), slots);
  }

  // A group's own, and then those of chapters that have gone.
  void deal_spares(Piles& piles) {
    std::vector<Held*> orphans;
    for (const auto& [home, pile] : piles) {
      if (is_book() && home >= table_.sets.size()) std::ranges::copy(pile.spares, std::back_inserter(orphans));
    }
    auto orphan = orphans.begin();
    for (const auto& [home, pile] : piles) {
      auto spare = pile.spares.begin();
      for (const SlotAddress& address : pile.slots) {
        if (!is_empty(address)) continue;
        if (spare != pile.spares.end()) {
          (*spare++)->claim = address;
        } else if (orphan != orphans.end()) {
          (*orphan++)->claim = address;
        }
      }
    }
  }

  SlotTable table_;
  std::vector<std::vector<std::string>> codes_;  // Each slot's request.
  std::vector<Held> held_;                       // In the lock's order.
  std::vector<int> undone_;
  std::map<select::Fingerprint, std::string> origins_;
};

}  // namespace

SlotTable claim_locked(const SlotInputs& inputs, Lock lock) { return Claimer(inputs, std::move(lock)).run(); }

}  // namespace cagepress::recipe

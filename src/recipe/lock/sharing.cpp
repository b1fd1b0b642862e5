#include "recipe/lock/sharing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <tuple>
#include <unordered_map>
#include <utility>
#include <variant>

#include "base/limits.hpp"
#include "base/stop.hpp"
#include "base/text.hpp"
#include "puzzles/select/generate.hpp"

namespace cagepress::recipe {
namespace {

using select::Fingerprint;

// Who has which puzzle.
class Census {
 public:
  explicit Census(const SlotTable& table) : table_(table), had_(table.sets.size()), printed_(table.sets.size()) {
    for (std::size_t group = 0; group < table.lock.groups.size(); ++group) {
      stop_if_asked();
      std::vector<Fingerprint> prints;
      for (const LockedPuzzle& locked : table.lock.groups[group].puzzles) {
        prints.push_back(select::fingerprint(locked.puzzle));
        if (locked.rerolled) rerolled_.add(prints.back());
        if (group < had_.size()) had_[group].add(prints.back());
      }
      for (int index = 0; group < had_.size() && index < std::ssize(table.slots[group]); ++index) {
        if (const int locked = table.slots[group][index].locked; locked >= 0) add({group, index}, prints[locked]);
      }
    }
  }

  void add(SlotAddress address, Fingerprint print) {
    holders_[print].push_back(address);
    had_[address.first].add(print);
    printed_[address.first].push_back(print);
  }

  std::optional<Fingerprint> best_for(SlotAddress address, const std::vector<Fingerprint>& pool) {
    std::vector<int> in_common(had_.size());
    for (const Fingerprint print : printed_[address.first]) {
      for (const SlotAddress& holder : holders_[print]) ++in_common[holder.first];
    }
    // The teacher turned a rerolled puzzle down, so it comes last.
    const auto cost = [&](Fingerprint print) {
      int that_week = 0;
      int likeness = 0;
      for (const SlotAddress& holder : holders_[print]) {
        that_week += week_of(holder) == week_of(address) ? 1 : 0;
        likeness = std::max(likeness, in_common[holder.first]);
      }
      return std::tuple(rerolled_.has(print), holders_[print].size(), that_week, likeness);
    };
    std::optional<Fingerprint> best;
    decltype(cost(0)) least;
    for (const Fingerprint print : pool) {
      if (had_[address.first].has(print)) continue;
      if (const auto own = cost(print); !best || own < least) std::tie(best, least) = std::pair(print, own);
    }
    return best;
  }

 private:
  int week_of(SlotAddress address) const { return table_.sets[address.first].week_of(address.second); }

  const SlotTable& table_;
  std::unordered_map<Fingerprint, std::vector<SlotAddress>> holders_;
  std::vector<select::Seen> had_;  // For each set, with its spares and those that were rerolled.
  std::vector<std::vector<Fingerprint>> printed_;
  select::Seen rerolled_;
};

Error too_few_for_one_pupil(const SlotTable& table, SlotAddress address, std::size_t found) {
  const SlotSet& set = table.sets[address.first];
  const Request& request = set.requests[address.second];
  const auto wanted = static_cast<std::size_t>(std::ranges::count(set.requests, request));
  const std::string fewer =
      wanted > found ? fmt::format("lower {} until no pupil needs more than {} of these, since nobody gets one twice",
                                   set.per_week > 0 ? "`count` or `weeks`" : "`count`", found)
                     : fmt::format("delete {}, which keeps a pupil from the puzzles that they have had before",
                                   table.inputs.lock.name);
  return select::used_up({request, "", 0, set.place, fewer}, static_cast<std::int64_t>(found));
}

}  // namespace

// Another request may have taken puzzles that suit this one too, so the lock's labels do not find them all.
void Sharer::gather(const Request& request) {
  const std::string code = request_code(request);
  Pool& pool = pools_[code] = {request};
  select::Seen found = table_.avoided;
  const auto add = [&](const Puzzle& puzzle) {
    pool.in_order.push_back(select::fingerprint(puzzle));
    pool.puzzles.emplace(pool.in_order.back(), puzzle);
  };
  for (const LockedGroup& group : table_.lock.groups) {
    for (const LockedPuzzle& locked : group.puzzles) {
      if (without_week(locked.request) == code && found.add(locked.puzzle)) add(locked.puzzle);
    }
  }
  try {
    select::generate_stream(
        seed_, limits::puzzles_in_build,
        [&](std::int64_t index) {
          return select::Order{request, fmt::format("shared {}", index)};
        },
        found, [&](std::int64_t, const Verified& verified) { add(verified.puzzle()); });
  } catch (const select::UsedUp&) {
    return;
  }
}

std::vector<SlotAddress> Sharer::make_until_used_up(std::vector<SlotAddress> slots,
                                                    const std::function<void(const std::vector<SlotAddress>&)>& make) {
  const auto is_filled = [&](SlotAddress address) { return table_.slot_at(address).locked >= 0; };
  for (std::vector<SlotAddress> rest = slots; !rest.empty();) {
    try {
      make(rest);
      break;
    } catch (const select::UsedUp&) {
      if (table_.inputs.use != Use::worksheets) throw;
    }
    std::erase_if(rest, is_filled);
    const Request& request = request_at(rest.front());
    gather(request);
    std::erase_if(rest, [&](SlotAddress address) { return request_at(address) == request; });
  }
  std::erase_if(slots, is_filled);
  return slots;
}

void Sharer::deal(const std::vector<SlotAddress>& slots, const std::function<void(SlotAddress, Verified)>& give) {
  if (slots.empty()) return;
  Census census(table_);
  for (const SlotAddress& address : slots) {
    Pool& pool = pools_.at(request_code(request_at(address)));
    while (true) {
      stop_if_asked();
      const std::optional<Fingerprint> best = census.best_for(address, pool.in_order);
      if (!best) throw too_few_for_one_pupil(table_, address, pool.in_order.size());
      auto outcome = select::verify(pool.puzzles.at(*best));
      if (auto* verified = std::get_if<Verified>(&outcome)) {
        census.add(address, *best);
        give(address, std::move(*verified));
        break;
      }
      std::erase(pool.in_order, *best);  // A lock's spare has not been through the gate in this build.
    }
  }
}

Verified Sharer::new_or_shared(SlotAddress address, const std::function<Verified()>& make) {
  if (!pools_.contains(request_code(request_at(address)))) {
    try {
      return make();
    } catch (const select::UsedUp&) {
      if (table_.inputs.use != Use::worksheets) throw;
    }
    gather(request_at(address));
  }
  std::vector<Verified> dealt;
  deal({address}, [&](SlotAddress, Verified verified) { dealt.push_back(std::move(verified)); });
  return std::move(dealt.front());
}

std::vector<std::string> Sharer::notes() const {
  if (pools_.empty()) return {};
  std::map<Fingerprint, int> sheets;
  for (const SlotAddress& address : table_.slots_where())
    ++sheets[select::fingerprint(table_.locked_at(address).puzzle)];
  std::vector<std::string> notes;
  for (const auto& [code, pool] : pools_) {
    int most = 0;
    for (const Fingerprint print : pool.in_order) most = std::max(most, sheets[print]);
    if (most < 2) continue;
    notes.push_back(fmt::format(
        "Ran out of new puzzles after {}, so pupils share some: each {} is on at most {} sheets, and nobody has one "
        "twice.",
        pool.in_order.size(), description(pool.request), most));
  }
  return notes;
}

}  // namespace cagepress::recipe

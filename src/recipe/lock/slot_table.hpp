#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "puzzles/select/fingerprint.hpp"
#include "puzzles/select/gate.hpp"
#include "recipe/lock/slot_inputs.hpp"

namespace cagepress::recipe {

struct Slot {
  int locked = -1;  ///< Its puzzle's index in the set's group, or -1 while it has none.
  std::optional<Verified> verified{};
  bool fresh = false;  ///< Made in this build.
};

/// A recipe's slots, and the lock that they will be saved in. Set i has `slots[i]` and `lock.groups[i]`; the groups
/// that the recipe no longer has come after those.
struct SlotTable {
  const SlotInputs& inputs;
  const std::vector<SlotSet>& sets = inputs.sets;
  std::vector<std::vector<Slot>> slots{};
  Lock lock{};
  select::Seen seen{};  ///< What a new puzzle must differ from.

  LockedPuzzle& locked(std::size_t set, const Slot& slot) { return lock.groups[set].puzzles[slot.locked]; }
};

/// Gives each slot its guest or a locked puzzle that suits it, if there is one that `avoid` allows. Verifies nothing.
/// Throws Error if a lock of `avoid` cannot be read, or a guest is repeated or is to be avoided.
SlotTable claim_locked(const SlotInputs& inputs, Lock lock);

/// Puts the puzzles of one request in order of score, but leaves those already printed in their order among
/// themselves, so that a rerolled puzzle keeps its place. Slots without a verified puzzle count as easiest.
void put_in_order(SlotTable& table);

/// Records the slots' order in the lock, where every other puzzle becomes a spare, but for a column's issues before
/// and after its dates. Returns how many printed puzzles that sets aside.
int record_positions(SlotTable& table);

/// A set's index, and a slot's within it.
using SlotAddress = std::pair<std::size_t, int>;

/// The slots that `--reroll` names. Throws Error for a name that is no slot, or is a guest's.
std::set<SlotAddress> find_rerolls(const SlotTable& table);

/// Gives the slot a new puzzle, and retires the one that it had.
void reroll(SlotTable& table, SlotAddress address, std::uint64_t seed);

}  // namespace cagepress::recipe

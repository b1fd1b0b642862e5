#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "recipe/lock/slot_table.hpp"

namespace cagepress::recipe {

/// A set's index, and a slot's within it.
using SlotAddress = std::pair<std::size_t, int>;

/// The slots that `--reroll` names. Throws Error for a name that is no slot, or is a guest's.
std::set<SlotAddress> find_rerolls(const SlotTable& table);

/// Gives the slot a new puzzle, and retires the one that it had.
void reroll(SlotTable& table, SlotAddress address, std::uint64_t seed);

}  // namespace cagepress::recipe

#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "api/slot_table.hpp"

namespace cagepress::api {

/// A set's index, and a slot's within it.
using SlotAddress = std::pair<std::size_t, int>;

/// The slots that `--reroll` names. Throws Error for a name that is no slot, or is a guest's.
std::set<SlotAddress> find_rerolls(const recipe::Recipe& recipe, const SlotTable& table,
                                   const std::vector<std::string>& names);

/// Gives the slot a new puzzle, and retires the one that it had.
void reroll(const recipe::Recipe& recipe, SlotTable& table, SlotAddress address, std::uint64_t seed, int jobs);

}  // namespace cagepress::api

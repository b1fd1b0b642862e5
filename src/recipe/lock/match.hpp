#pragma once

#include <vector>

#include "recipe/lock/sets.hpp"
#include "recipe/stored/lock.hpp"

namespace cagepress::recipe {

/// For each set, the index of the lock's group that it continues, or -1. No group is taken twice.
/// Issues go by date. Chapters go by request, then title, then position. Pupils go by name and occurrence, and a new
/// name takes over the like work of a name that has just left. Takes time in proportion to the sets and groups.
std::vector<int> match_groups(Use use, const std::vector<SlotSet>& sets, const Lock& lock);

}  // namespace cagepress::recipe

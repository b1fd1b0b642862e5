#pragma once

#include <vector>

#include "recipe/lock/sets.hpp"
#include "recipe/stored/lock.hpp"

namespace cagepress::recipe {

/// Moves the lock's `undo` and `redo` on to a build of these sets. If they undo the last edit, or redo the last that
/// was undone, returns `Arrangement::lines` of that build. Otherwise returns nothing.
std::vector<int> step_history(Lock& lock, Use use, const std::vector<SlotSet>& sets);

}  // namespace cagepress::recipe

#pragma once

#include <functional>
#include <string>

#include "base/yaml/document.hpp"
#include "recipe/lock/slot_table.hpp"

namespace cagepress::recipe {

/// Puts each slot's locked puzzle or guest through the gate, unless `proven` has it from earlier in the session, and
/// labels new guests. A guest that fails, and a grade that has changed, go to `mistakes`. Any other puzzle that fails
/// throws Error; while `rerolling` its slot is left unverified instead, since it may be the one to be replaced.
void prove_claimed(SlotTable& table, const std::function<const Verified*(const Puzzle&)>& proven, bool rerolling,
                   yaml::Mistakes& mistakes);

/// Throws the Error for a locked puzzle that cannot be printed. `cause` follows its name: "has no answer".
[[noreturn]] void refuse_locked(SlotTable& table, SlotAddress address, const std::string& cause);

}  // namespace cagepress::recipe

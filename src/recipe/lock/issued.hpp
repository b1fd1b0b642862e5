#pragma once

#include <string>

#include "recipe/contents.hpp"
#include "recipe/lock/slot_inputs.hpp"
#include "recipe/stored/lock.hpp"

/// Which of a column's locked issues have appeared. All that were built have, unless an edit took them back.
namespace cagepress::recipe {

/// Whether this is an issue outside the recipe's dates, or its batch, that still counts. One that is now skipped does
/// not, nor does one that was cut from the end of the latest run. Going back to an earlier run takes nothing from the
/// later ones.
bool stays_issued(const SlotInputs& inputs, const Lock& lock, const LockedGroup& group);

/// What `Lock::run` becomes after this build.
std::string latest_run(const SlotInputs& inputs, const Lock& lock);

/// Gives `contents` each issue that comes just before one of this build's and is not among them. Where there should
/// have been a later one, it adds a warning, or throws Error if `--set` may have printed that issue without keeping it.
void carry_answers(const SlotInputs& inputs, const Lock& lock, Contents& contents);

}  // namespace cagepress::recipe

#pragma once

#include <map>
#include <string>

#include "recipe/stored/lock.hpp"

namespace cagepress::recipe {

/// The serial number of each issue that the lock has printed, by its ISO date. They count on from the nearest earlier
/// of `Lock::first_numbers`, and back from the first of those. Empty if there are none of those.
std::map<std::string, int> serial_numbers(const Lock& lock);

}  // namespace cagepress::recipe

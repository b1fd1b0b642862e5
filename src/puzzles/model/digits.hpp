#pragma once

#include <cstdint>

#include "puzzles/model/small_set.hpp"

namespace cagepress {

/// 1 to 16.
using Digit = int;

using Digits = SmallSet<Digit, std::uint16_t, 1, 16>;

}  // namespace cagepress

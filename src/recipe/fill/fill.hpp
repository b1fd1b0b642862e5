#pragma once

#include "recipe/lock/slots.hpp"

namespace cagepress::recipe {

/// The slots' puzzles with all that a book teaches about them.
Contents contents_of(const Recipe& recipe, const Slots& slots);

}  // namespace cagepress::recipe

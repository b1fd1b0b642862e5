#pragma once

#include "puzzles/notation/entry.hpp"
#include "puzzles/notation/lines.hpp"

namespace cagepress::notation {

/// Reads the `3x3::k:` string in which forums pass Killers around, even if it is wrapped over several lines.
bool read_killer_string(Lines& lines, Entry& entry);

/// The string for a 9×9 Killer. Throws Refusal if it has givens or a cage with no total.
std::string killer_string(const Puzzle& puzzle);

}  // namespace cagepress::notation

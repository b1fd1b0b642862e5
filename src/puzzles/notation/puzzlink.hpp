#pragma once

#include <string_view>

#include "puzzles/notation/entry.hpp"

namespace cagepress::notation {

/// Reads a Kakuro link of puzz.link or pzv.jp, from any host. A link to another type of puzzle is refused by name.
bool read_puzzlink(std::string_view line, Entry& entry);

}  // namespace cagepress::notation

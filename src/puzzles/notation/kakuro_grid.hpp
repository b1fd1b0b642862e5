#pragma once

#include <optional>
#include <string>

#include "puzzles/notation/entry.hpp"
#include "puzzles/notation/heading.hpp"
#include "puzzles/notation/lines.hpp"

namespace cagepress::notation {

/// Reads a Kakuro typed row by row with `down\across` totals, in any of the usual dialects, our own among them.
bool read_kakuro_grid(Lines& lines, const Heading& heading, Entry& entry);

/// Whether this line could be the top row of one. It may start with `#` and yet be no comment.
bool starts_kakuro_grid(std::string_view line);

/// Our own dialect, a ruled table. Nothing if a printed grid cannot show these runs.
std::optional<std::string> kakuro_drawing(const Puzzle& puzzle);

}  // namespace cagepress::notation

#pragma once

#include "puzzles/notation/entry.hpp"
#include "puzzles/notation/lines.hpp"

namespace cagepress::notation {

/// Reads one object of puzzle JSON or f-puzzles JSON: a line, several lines, or an item of a list.
bool read_json(Lines& lines, Entry& entry);

/// Moves past the `[`, `,` or `]` of a JSON list of objects, if one is next, and says whether it did.
bool skip_json_punctuation(Lines& lines);

}  // namespace cagepress::notation

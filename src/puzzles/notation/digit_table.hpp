#pragma once

#include "puzzles/notation/entry.hpp"
#include "puzzles/notation/lines.hpp"

namespace cagepress::notation {

/// If a label such as `Answer` or `Entries` comes next, reads the digits under it into the entry, whose puzzle has
/// been read. `digit_table` in write.hpp draws them.
bool read_labelled_digits(Lines& lines, Entry& entry);

/// Moves past any such tables, which mean nothing without their puzzle.
void skip_labelled_digits(Lines& lines);

}  // namespace cagepress::notation

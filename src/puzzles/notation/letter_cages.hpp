#pragma once

#include "puzzles/notation/entry.hpp"
#include "puzzles/notation/heading.hpp"
#include "puzzles/notation/lines.hpp"

namespace cagepress::notation {

/// Reads a grid of cage labels, with a clue for each label before or after it.
bool read_letter_cages(Lines& lines, const Heading& heading, Entry& entry);

}  // namespace cagepress::notation

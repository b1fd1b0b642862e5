#pragma once

#include "puzzles/notation/lines.hpp"

namespace cagepress::notation {

/// Moves past whatever stands between puzzles and is none: empty lines, comments, the size above a typed grid, the
/// header of a table, the punctuation of a JSON list, saved progress and the reports that QQWing prints.
void skip_asides(Lines& lines);

}  // namespace cagepress::notation

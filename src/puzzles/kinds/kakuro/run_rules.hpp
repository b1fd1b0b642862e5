#pragma once

#include <span>

#include "puzzles/model/digits.hpp"

/// The two ways of reading one run, tuned for the generator's inner loop. `cells` holds the candidates of its two to
/// nine cells; a cell with one candidate is placed.
namespace cagepress::kinds::kakuro {

/// Keeps the unplaced digits of the combinations that hold the placed ones. The run must have a filling.
void narrow_by_totals(int total, std::span<Digits> cells);

/// Keeps a digit in a cell only if the whole run can be filled around it. Returns false if it cannot be filled at all.
bool narrow_by_sharing(int total, std::span<Digits> cells);

}  // namespace cagepress::kinds::kakuro

#pragma once

#include <span>

#include "puzzles/kinds/square/fill.hpp"

namespace cagepress::kinds::square {

/// Whether a Futoshiki has a second answer that differs from the fill along one chain through some of these cells, in
/// which two rows, two columns or two digits change places. Most second answers do, and this is far quicker than a
/// solve.
bool has_swap_through(Cells cells, const Fill& fill, Cells givens, std::span<const Sign> signs);

}  // namespace cagepress::kinds::square

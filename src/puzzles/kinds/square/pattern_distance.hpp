#pragma once

#include <array>

#include "puzzles/kinds/square/fill.hpp"
#include "puzzles/logic/geometry.hpp"
#include "puzzles/model/technique.hpp"

namespace cagepress::kinds::square {

/// Each cell's candidates where a solver has stalled; none for a cell with its digit.
using Candidates = std::array<Digits, most_cells>;

inline constexpr int far_from_pattern = 16;

/// About how many wrong candidates would have to go before a triple, quad, fish or wing had a move that no smaller
/// pattern has; at most `far_from_pattern`, and 0 for other techniques. Some of these patterns turn up by chance in
/// one stalled grid in thousands, so a search for them needs a slope to follow.
int candidates_from_pattern(Technique technique, const logic::Geometry& geometry, const Candidates& candidates,
                            const Fill& fill);

}  // namespace cagepress::kinds::square

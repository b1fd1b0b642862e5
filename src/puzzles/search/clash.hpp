#pragma once

#include <span>
#include <vector>

#include "puzzles/search/allowance.hpp"
#include "puzzles/search/proofread.hpp"

namespace cagepress::search {

/// The totals that are shown, then the givens.
std::vector<Clue> clues_of(const Puzzle& puzzle);

/// Some clues of a puzzle with no answer that still allow none, preferring those early in `clues`.
std::vector<Clue> find_clash(const Puzzle& puzzle, const std::vector<Clue>& clues, Allowance& allowance);

/// Looks for a clash of fewer clues around each of the suspects, where the fault is thought to be. There must be one.
std::vector<Clue> shorten_clash(const Puzzle& puzzle, std::vector<Clue> clash, std::span<const Clue> suspects,
                                Allowance& allowance);

/// Tries harder than the others to do without each clue in turn.
std::vector<Clue> without_needless(const Puzzle& puzzle, std::vector<Clue> clash, Allowance& allowance);

}  // namespace cagepress::search

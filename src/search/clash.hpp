#pragma once

#include <span>
#include <vector>

#include "search/allowance.hpp"
#include "search/proofread.hpp"

namespace cagepress::search {

/// The totals that are shown, then the givens.
std::vector<Clue> clues_of(const Puzzle& puzzle);

/// Some clues of a puzzle with no answer that still allow none, preferring those early in `clues`.
std::vector<Clue> find_clash(const Puzzle& puzzle, const std::vector<Clue>& clues, Allowance& allowance);

/// As `find_clash`, preferring clues near `centre`, where the fault is thought to be.
std::vector<Clue> find_clash_near(const Puzzle& puzzle, Clue centre, Allowance& allowance);

}  // namespace cagepress::search

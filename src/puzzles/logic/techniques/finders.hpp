#pragma once

#include "puzzles/logic/findings.hpp"
#include "puzzles/logic/regions.hpp"

// The techniques. Each reads a constant board, looks only where it has changed, and adds every move of the allowed
// techniques to the findings. None guesses, or assumes that the answer is unique. A finder is given only the kinds of
// puzzle that its techniques apply to.
namespace cagepress::logic {

using Finder = void(const Board& board, const Changes& changes, TechniqueSet allowed, Findings& out);

Finder find_naked_singles;
Finder find_hidden_singles;

Finder find_combinations;
/// In cages with `Least` to `Most` open cells.
template <int Least, int Most>
Finder find_sharing;

Finder find_signs;
Finder find_sign_chains;
Finder find_sign_claims;

/// Innies, outies and line totals.
template <Reach>
Finder find_lone_cells;
template <Reach>
Finder find_hidden_cages;
Finder find_differences;
/// Of `Least` to `Most` open cells.
template <int Least, int Most>
Finder find_line_products;

Finder find_locked_candidates;
template <int Size>
Finder find_subsets;
Finder find_leftovers;
Finder find_fish;
Finder find_wings;

Finder find_cage_overlaps;
Finder find_hidden_cage_overlaps;
/// Wipe-outs and possible totals, which both weigh a cage's fillings against its neighbours in a house.
Finder find_neighbour_limits;

/// Not every what-if of this sort, but the quickest.
template <Technique>
Finder find_what_ifs;

}  // namespace cagepress::logic

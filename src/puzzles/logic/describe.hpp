#pragma once

#include "puzzles/logic/sums.hpp"

// The facts that depend on candidates. They are worked out again whenever a step comes to rely on less.
namespace cagepress::logic {

/// `tally` with nothing ruled out of its open cells but the cage's own placed digits.
Tally unmarked(const Board& board, int cage, Tally tally, const Position& position);

/// The cage's combinations in `position`: by its clue alone, or else sorted by whether they suit the candidates.
Combinations describe_cage(const Board& board, int cage, const Position& position, bool by_candidates);

/// `combinations_of`, or none if there are more than `most_listed` or the tally subtracts some cells.
std::vector<Combination> listed_combinations(const Tally& tally);

/// Sets the overlap's `fits` and `dead` from its cage's tally.
void describe_overlap(Overlap& overlap, Technique technique, const Tally& tally);

}  // namespace cagepress::logic

#pragma once

#include <cstdint>
#include <vector>

#include "cagepress/puzzle.hpp"

namespace cagepress::search {

/// The guesses that one count may make. docs/checking.md states it.
inline constexpr std::int64_t default_budget = 2'000'000;

/// What a search for two answers found.
struct Count {
  Verdict verdict = Verdict::unknown;
  std::vector<Grid> solutions{};  ///< One if `unique`, two different ones if `multiple`, otherwise none.
  std::int64_t nodes = 0;         ///< The guesses made; at most the budget.
};

/// Looks for two answers to a well-formed puzzle (see `malformation`), by trial and error that shares nothing with
/// the logic solver. The verdict is `unknown` if that takes more than `budget` guesses. The result depends on the
/// arguments alone, and any number of threads may call at once.
Count count(const Puzzle& puzzle, std::int64_t budget = default_budget);

}  // namespace cagepress::search

#pragma once

#include <vector>

#include "cagepress/puzzle.hpp"
#include "puzzles/search/square/cell_set.hpp"

namespace cagepress::search {

/// In every answer, the digits in `added`, less those in `taken`, make `total`.
struct Sum {
  CellSet added{};
  CellSet taken{};
  int total = 0;

  // NOLINTNEXTLINE(modernize-use-nullptr): as in CellSet.
  auto operator<=>(const Sum&) const = default;
};

/// What is left of the total of some houses once the cages that add are taken away, fewest cells first.
/// `added` is empty only if `taken` is too.
std::vector<Sum> derive_sums(const Puzzle& puzzle);

}  // namespace cagepress::search

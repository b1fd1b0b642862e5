#pragma once

#include <span>
#include <vector>

#include "puzzles/search/allowance.hpp"
#include "puzzles/search/proofread.hpp"

namespace cagepress::search {

Puzzle with_givens(Puzzle puzzle, std::span<const Given> givens);

/// Shortens a repair, which may then leave a different answer. Again and again, it takes a few of the givens back,
/// lists every answer that this allows, and looks for fewer givens that single one out.
std::vector<Given> exchange_givens(const Puzzle& puzzle, std::vector<Given> repair, Allowance allowance);

}  // namespace cagepress::search

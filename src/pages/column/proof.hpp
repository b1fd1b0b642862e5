#pragma once

#include <span>

#include "pages/column/piece.hpp"

namespace cagepress::pages::column {

/// The editor's proof: a calendar, then every issue at its real size, on larger paper than the recipe's if it must be.
/// `puzzles` and `answers` are the issues' pieces; there are no answers for `solutions: none`.
Plan plan_proof(const Pieces& pieces, const recipe::Contents& contents, std::span<const Group> puzzles,
                std::span<const Group> answers);

}  // namespace cagepress::pages::column

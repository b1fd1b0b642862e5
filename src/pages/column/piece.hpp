#pragma once

#include <span>
#include <vector>

#include "pages/column/issue_words.hpp"
#include "pages/layout/plan.hpp"

/// The pieces that a newspaper places.
namespace cagepress::pages::column {

/// One for each day. A day with a `height` gets just that. For the others an editor still keeps one space, so days of
/// one width have the same height around their grids. Throws Misfit, with a space that works, if one is too small.
std::vector<Group> pieces_of(const recipe::Recipe& recipe, std::span<const Day> days, Side side,
                             const recipe::Contents& contents);

}  // namespace cagepress::pages::column

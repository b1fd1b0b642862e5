#pragma once

#include <string_view>

#include "cagepress/puzzle.hpp"

namespace cagepress::notation {

/// Whether a well-formed puzzle shows every digit, as a given or as the total of a one-cell cage. Such a grid may be
/// checked, or drawn as an answer, but is never printed as a puzzle.
bool is_full_grid(const Puzzle& puzzle);

/// What messages say of one.
inline constexpr std::string_view full_grid_message = "this grid is already full: it is an answer, not a puzzle";

}  // namespace cagepress::notation

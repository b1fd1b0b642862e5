#pragma once

#include <optional>
#include <span>
#include <vector>

#include "pages/layout/plan.hpp"

namespace cagepress::pages::cover {

/// The user's figure, or else the printer's. Nothing if there is neither, unless the recipe has a cover: that throws
/// Error, with the page count and where to find the figure. Warns of a user's figure that is far from the likely one.
std::optional<Length> spine_width(const recipe::Recipe& recipe, int pages, std::vector<Diagnostic>& warnings);

/// Back, spine and front in one piece, with bleed, for a recipe that has a cover. Throws Error if its words do not fit.
DocumentPlan plan_cover(const recipe::Recipe& recipe, std::span<const Numbered> puzzles, int pages, Length spine,
                        std::vector<Diagnostic>& warnings);

}  // namespace cagepress::pages::cover

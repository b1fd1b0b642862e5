#pragma once

#include <optional>

#include "puzzles/kinds/square/killer.hpp"

namespace cagepress::kinds::square {

/// One try at a 9×9 Killer that teaches a triple, a quad, an X-wing or an XYZ-wing. A pattern that comes about late in
/// a solve is lost by most changes to the cages. So this first draws a few cages that show it on the empty grid, and
/// changes only the others.
std::optional<KillerDraft> plant_cages(const Request& request, Random& random);

}  // namespace cagepress::kinds::square

#pragma once

#include <optional>
#include <span>

#include "puzzles/kinds/square/killer.hpp"

namespace cagepress::kinds::square {

/// One try at a whole draft with these cages, in which their pattern still has a move for the request's lesson. They
/// say so much that, among random cages, easier techniques nearly always settle their cells first.
std::optional<KillerDraft> shelter(std::span<const Cells> cages, const Fill& fill, const Request& request,
                                   Random& random);

}  // namespace cagepress::kinds::square

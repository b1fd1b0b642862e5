#pragma once

#include <vector>

#include "logic/step.hpp"
#include "select/gate.hpp"

namespace cagepress::player {

/// The steps that the page builds its hints from, all found by the logic solver. A step holds on any board where the
/// candidates in its `because` are gone, and relies only on placed digits and on steps before it.
///
/// They include the walkthrough, so that some digit is within reach from every correct board. They also include every
/// single and the last cell of every cage, so that a player who has gone another way is shown the plain move first.
std::vector<logic::Step> deductions(const selection::Verified& verified);

}  // namespace cagepress::player

#pragma once

#include <vector>

#include "puzzles/model/step.hpp"
#include "puzzles/model/verified.hpp"
#include "words/explain/repertoire.hpp"

namespace cagepress::web {

/// The steps that the page builds its hints from, all found by the logic solver. A step holds on any board where the
/// candidates in its `because` are gone, and relies only on placed digits and on steps before it.
///
/// They include the walkthrough, so that some digit is within reach from every correct board. They also include every
/// single, the last cell of every cage and each sign beside a digit, so that a player who has gone another way is shown
/// the plain move first. In a course they keep to `words::repertoire_for`.
std::vector<Step> deductions(const Verified& verified, const words::Schooling& schooling = {});

}  // namespace cagepress::web

#pragma once

#include "words/lessons.hpp"

namespace cagepress::words {

/// `Hints::depths`. `taught` is the technique of the puzzle's chapter, if it has one.
std::array<std::string, 3> choose_hints(const Verified& verified, std::optional<Technique> taught,
                                        const Language& language);

}  // namespace cagepress::words

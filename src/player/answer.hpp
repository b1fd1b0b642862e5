#pragma once

#include <string>

#include "edition/language.hpp"
#include "select/gate.hpp"

namespace cagepress::player {

/// A puzzle's solution and its `deductions` in words, as the JSON that templates/player/answer.js reads.
std::string answer_json(const selection::Verified& verified, const edition::Language& language);

}  // namespace cagepress::player

#pragma once

#include <string>

#include "edition/language.hpp"
#include "player/phrases.hpp"
#include "select/gate.hpp"

namespace cagepress::player {

/// A puzzle's solution and its `deductions`, as templates/player/answer.js reads them: a line of JSON whose words are
/// positions in `phrases`, and then the numbers that go in those.
std::string answer_of(const selection::Verified& verified, const edition::Language& language, Phrases& phrases);

}  // namespace cagepress::player

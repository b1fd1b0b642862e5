#pragma once

#include <string>

#include "output/web/phrases.hpp"
#include "puzzles/model/verified.hpp"
#include "words/explain/repertoire.hpp"
#include "words/language/language.hpp"

namespace cagepress::web {

/// A puzzle's solution and its `deductions`, as templates/player/answer.js reads them: a line of JSON whose words are
/// positions in `phrases`, and then the numbers that go in those.
std::string answer_of(const Verified& verified, const words::Schooling& schooling, const words::Language& language,
                      Phrases& phrases);

}  // namespace cagepress::web

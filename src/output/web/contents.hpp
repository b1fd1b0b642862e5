#pragma once

#include <span>

#include "output/web/encode.hpp"
#include "puzzles/model/verified.hpp"
#include "recipe/contents.hpp"

namespace cagepress::web {

/// The clues, labels, rules and words of an edition, as the JSON that templates/player/edition.js describes. It holds
/// no answer.
Json contents_json(const recipe::Recipe& recipe, std::span<const Numbered> puzzles);

/// The credit that stands under a column's title. An issue with any other shows its own.
std::string usual_credit(const recipe::Column& column);

}  // namespace cagepress::web

#pragma once

#include <span>
#include <string>

#include "recipe/recipe.hpp"
#include "select/numbered.hpp"

namespace cagepress::player {

/// The recipe's title, or else the names of its kinds.
std::string title_of(const recipe::Recipe& recipe, std::span<const selection::Numbered> puzzles);

/// The clues, labels, rules and words of an edition, as the JSON that templates/player/edition.js describes. It holds
/// no answer.
std::string contents_json(const recipe::Recipe& recipe, std::span<const selection::Numbered> puzzles);

}  // namespace cagepress::player

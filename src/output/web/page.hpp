#pragma once

#include <span>
#include <string>

#include "puzzles/model/verified.hpp"
#include "recipe/recipe.hpp"

namespace cagepress::web {

/// The playable edition of `puzzles`, which are in printed order: one HTML file that needs nothing else, in the
/// recipe's language and theme. With `solutions: none` it holds no answer and no hint. Throws Error if the bundled
/// player cannot be read.
std::string html(const recipe::Recipe& recipe, std::span<const Numbered> puzzles);

}  // namespace cagepress::web

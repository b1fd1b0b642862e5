#pragma once

#include <span>
#include <string>
#include <vector>

#include "words/explain/names.hpp"

namespace cagepress::words {

/// Makes `texts` point at a picture of `view`. Each cell in view that they name by its row and column in words gets a
/// letter, in the order of mention, and goes by that instead: "square A". Cells keep their words once the alphabet runs
/// out. Gives the letter to draw in each cell, or nothing if there are none, as in a language that does not point.
std::vector<std::string> point_with_letters(const Names& names, Window view, std::span<std::string* const> texts);

}  // namespace cagepress::words

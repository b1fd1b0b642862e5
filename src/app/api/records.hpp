#pragma once

#include <span>
#include <string>

#include "pages/publication.hpp"

/// What a build says about itself.
namespace cagepress::api {

/// NAME.puzzles.jsonl. `locations` is empty if nothing was printed.
std::string puzzle_list(const recipe::Recipe& recipe, std::span<const Numbered> puzzles,
                        std::span<const pages::Location> locations);

}  // namespace cagepress::api

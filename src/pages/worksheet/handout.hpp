#pragma once

#include <span>
#include <string>
#include <vector>

#include "recipe/contents.hpp"

namespace cagepress::pages::worksheet {

/// What one pupil is given.
struct Handout {
  const recipe::Pupil* pupil = nullptr;
  int first = 0;  ///< The position of `puzzles` among all.
  std::span<const Numbered> puzzles{};
  /// Made from the puzzles, so that it outlasts changes to the class and an outdated key does not match. Pupils who
  /// share a sheet share it, and no others do. For pupils without names it starts with the sheet's number.
  std::string code{};
};

/// One for each pupil, in order. They point into the recipe and the puzzles.
std::vector<Handout> handouts_of(const recipe::Recipe& recipe, std::span<const Numbered> puzzles);

}  // namespace cagepress::pages::worksheet

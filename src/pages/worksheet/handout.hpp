#pragma once

#include <span>
#include <string>
#include <vector>

#include "recipe/contents.hpp"

namespace cagepress::pages::worksheet {

/// What one pupil is given, in one week if it is a course.
struct Handout {
  const recipe::Pupil* pupil = nullptr;
  int first = 0;  ///< The position of `puzzles` among all.
  std::span<const Numbered> puzzles{};
  /// Made from the puzzles, so that it outlasts changes to the class and an outdated key does not match. Pupils who
  /// share a sheet share it, and no others do. For pupils without names it starts with the sheet's number.
  std::string code{};
  int week = 0;  ///< From 1, or 0 outside a course.
};

/// One for each pupil and week, in order. They point into the recipe and the puzzles.
std::vector<Handout> handouts_of(const recipe::Recipe& recipe, std::span<const Numbered> puzzles);

/// The handouts of each week in turn; outside a course, all as one.
std::vector<std::span<const Handout>> by_week(std::span<const Handout> handouts);

/// "Week 3", or nothing outside a course.
std::string week_name(const words::Language& language, const Handout& handout);

}  // namespace cagepress::pages::worksheet

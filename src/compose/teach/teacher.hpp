#pragma once

#include <memory>
#include <span>
#include <vector>

#include "compose/flow.hpp"
#include "recipe/recipe.hpp"
#include "select/numbered.hpp"

namespace cagepress::compose {

/// The pages of a book that teach. Making one finds its examples and hints, which depend on the puzzles alone; laying
/// them out again for another `room` (a page inside its margins) is cheap. The recipe and the puzzles, in printed
/// order, must outlive it and its blocks.
class Teacher {
 public:
  Teacher(const recipe::Recipe& recipe, std::span<const selection::Numbered> puzzles);

  /// The book's kinds, in the order in which they first appear.
  std::vector<Kind> kinds() const;

  /// "How to solve", under a heading of depth 0: one kind's rules with a worked picture; unless the recipe switches
  /// them off, the techniques that its puzzles need, common mistakes and a solving order; and its forced combinations.
  Blocks guide(Kind kind, Extent room) const;

  /// The illustrated lesson that opens a chapter, under a heading of depth 0. Empty if it has no `teach`.
  Blocks lesson(int chapter, Extent room) const;

  /// The hints section, under a heading of depth 0. Empty if no chapter has `hints`. `pages` holds the page number of
  /// each puzzle, and each puzzle's first hint has its index as anchor.
  Blocks hints(std::span<const int> pages, Extent room) const;

 private:
  struct Material;
  std::shared_ptr<const Material> material_;
};

}  // namespace cagepress::compose

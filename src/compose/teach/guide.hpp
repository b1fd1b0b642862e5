#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "compose/teach/worked.hpp"
#include "explain/rules.hpp"
#include "recipe/recipe.hpp"

namespace cagepress::compose::teach {

/// The material of "How to solve" for one kind.
struct Guide {
  explaining::Rules rules{};
  int largest_cage = 0;
  std::optional<selection::Verified> miniature{};  ///< Shown beside its solution.
  bool techniques = false;
  std::vector<std::pair<Topic, Example>> examples{};
  logic::TechniqueSet used{};
  logic::TechniqueSet taught{};  ///< In the lessons of chapters.
};

Guide make_guide(Kind kind, const recipe::Recipe& recipe, std::span<const selection::Numbered> puzzles,
                 Samples& samples);

Blocks set_guide(const Setting& setting, const Guide& guide);

/// The material of a chapter's lesson.
struct Lesson {
  Kind kind = Kind::sudoku;
  Topic topic{};
  bool first_of_kind = true;        ///< So it says how cells and houses are named.
  std::vector<Example> examples{};  ///< Two to follow and one to try, clearest first.
};

/// For a chapter with `teach`.
Lesson make_lesson(const recipe::Recipe& recipe, int chapter, std::span<const selection::Numbered> puzzles,
                   Samples& samples);

Blocks set_lesson(const Setting& setting, const Lesson& lesson);

}  // namespace cagepress::compose::teach

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "puzzles/model/request.hpp"
#include "recipe/read/puzzle_values.hpp"

namespace cagepress::recipe {

/// How hard one step of a ramp is. What is not asked for is nothing, or 0.
struct Rung {
  int difficulty = 0;
  std::optional<Level> level{};

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the comparison's own 0 for a pointer.
  auto operator<=>(const Rung&) const = default;
};

/// What `size`, `level` and `difficulty` ask of one kind, each easiest first.
struct Climb {
  Request base{};
  std::vector<Size> sizes{};
  std::string size_text{};  ///< As typed, since a size's name may bring a level.
  std::vector<Level> levels{};
  AskedDifficulties difficulties{};

  /// It may be out of reach.
  Request request_at(Size size, Rung rung) const;
  /// Whether nothing is known to stand in that request's way.
  bool reaches(Size size, Rung rung) const;
  /// The same, at any of `sizes`.
  bool is_within_reach(Rung rung) const;
  /// The request at `sizes[size]`. A rung that is too hard for that moves to the next size that has it, and a
  /// difficulty that is too easy moves back.
  Request step_at(int size, Rung rung) const;

  /// Levels and difficulties rising together, never empty. Where both are asked for, a pair is made only if some size
  /// has it. A difficulty that no size has is left out of a range; if it is listed, or all are so, it stays to be
  /// refused.
  std::vector<Rung> rungs() const;
  /// Whether every level and difficulty has a rung, and every rung a size.
  bool is_met() const;
};

}  // namespace cagepress::recipe

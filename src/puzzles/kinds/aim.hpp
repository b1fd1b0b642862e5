#pragma once

#include <optional>
#include <vector>

#include "puzzles/model/request.hpp"

namespace cagepress::kinds {

/// Techniques that must get stuck, and how early.
struct Obstacle {
  TechniqueSet techniques{};
  int open_percent = 0;  ///< The least share of the cells without a given that they must leave open.
};

/// A request in the solver's terms.
struct Aim {
  TechniqueSet finishes{};
  std::vector<Obstacle> obstacles{};  ///< Weakest first.
  /// The technique to be taught, if few puzzles need it by chance. The last obstacle lacks only this.
  std::optional<Technique> rare{};
};

/// For a Calcudoku, Killer or Sudoku request with no objections.
Aim aim_of(const Request& request);

}  // namespace cagepress::kinds

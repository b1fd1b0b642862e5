#pragma once

#include <vector>

#include "kinds/request.hpp"

namespace cagepress::kinds {

/// Techniques that must get stuck, and how early.
struct Obstacle {
  logic::TechniqueSet techniques{};
  int open_percent = 0;  ///< The least share of the cells without a given that they must leave open.
};

/// A request in the solver's terms.
struct Aim {
  logic::TechniqueSet finishes{};
  std::vector<Obstacle> obstacles{};  ///< Weakest first.
  /// A technique that must make the difference between the last obstacle and the finish.
  std::optional<logic::Technique> taught{};
};

/// For a request with no objections.
Aim aim_of(const Request& request);

/// The techniques that finish a puzzle made to teach this one: those up to its rung, and the reading of a clue.
logic::TechniqueSet teaching_set(Kind kind, logic::Technique technique);

/// The levels at which a puzzle can need a technique of its kind, easiest first. Never empty.
std::vector<Level> levels_teaching(Kind kind, logic::Technique technique);

}  // namespace cagepress::kinds

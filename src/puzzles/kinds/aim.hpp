#pragma once

#include <optional>
#include <vector>

#include "base/random.hpp"
#include "puzzles/model/difficulty.hpp"

namespace cagepress::kinds {

/// Techniques that must get stuck, and how early.
struct Obstacle {
  Repertoire allowed{};
  int open_percent = 0;  ///< The least share of the cells without a given that they must leave open.
};

/// A request in the solver's terms.
struct Aim {
  Repertoire finishes{};
  std::vector<Obstacle> obstacles{};  ///< Weakest first.
  /// The technique to be taught, if few puzzles need it by chance. The last obstacle lacks only this.
  std::optional<Technique> rare{};
  bool is_planted = false;  ///< A draft starts with the rare technique's pattern in place,
  bool is_held = false;     ///< and no change touches the clues that make it.
  Level level = Level::easy;
  std::optional<Difficulties> difficulties{};
  int moves_in_sight = 0;  ///< How many digits singles must always have to offer.
};

/// Whether the puzzle may have givens and one-cell cages that its level would not allow.
inline bool is_for_beginners(const Request& request) { return request.difficulty == 1 || request.difficulty == 2; }

/// Whether this one puzzle is spared its level's leaning. A tiny grid has so few puzzles that a level must be able to
/// give any of them.
bool is_left_alone(const Request& request, Random& random);

/// For a Calcudoku, Killer or Sudoku request with no objections.
Aim aim_of(const Request& request);

/// The same, for a draft that is yet to be tuned. It may ask for more, to start the draft nearer its difficulty.
Aim aim_of_draft(const Request& request);

}  // namespace cagepress::kinds

#pragma once

#include <cstdlib>
#include <optional>

#include "puzzles/kinds/aim.hpp"
#include "puzzles/kinds/square/pattern_distance.hpp"

namespace cagepress::kinds::square {

/// How far a puzzle is from an aim.
struct Distance {
  int cost = 0;      ///< In sixteenths of a bit of doubt. 0 if the aim is met.
  WideCells open{};  ///< What the techniques that should finish it leave open.
};

/// How far a puzzle that meets its level is from the rest of an aim, in hundredths of the score.
struct Miss {
  int feel = 0;   ///< For its way in and its choice of moves.
  int score = 0;  ///< Above 0 if it is too hard, and below if it is too easy.

  int cost() const { return feel + std::abs(score); }
};

/// Measures puzzles against an aim.
class Judge {
 public:
  explicit Judge(Aim aim) : aim_(std::move(aim)) {}

  const Aim& aim() const { return aim_; }

  /// Nothing if the cost is over `limit`, which can often be told early. `fill` is an answer to the puzzle.
  std::optional<Distance> measure(const Puzzle& puzzle, const Fill& fill, int limit) const;

  /// What the techniques that should finish the puzzle leave open; nothing if an obstacle does not hold.
  std::optional<WideCells> open_if_hard_enough(const Puzzle& puzzle) const;

  /// Whether the aim's rare technique has a move where the others stall.
  bool rare_has_move(const Puzzle& puzzle) const;

  /// Whether every obstacle holds.
  bool is_hard_enough(const Puzzle& puzzle) const;

  /// Nothing if its distance is not 0, or if the miss costs more than `limit`, which can often be told early.
  std::optional<Miss> miss(const Puzzle& puzzle, int limit) const;

 private:
  Aim aim_;
};

/// Whether these techniques finish the puzzle.
bool is_finished_by(const Puzzle& puzzle, Repertoire allowed);

/// The doubt in the cells that these techniques leave open.
int doubt_after(const Puzzle& puzzle, TechniqueSet techniques);

}  // namespace cagepress::kinds::square

#pragma once

#include <optional>

#include "kinds/aim.hpp"
#include "kinds/square/nearness.hpp"
#include "logic/solve.hpp"

namespace cagepress::kinds::square {

/// How far a puzzle is from an aim.
struct Distance {
  int cost = 0;  ///< In sixteenths of a bit of doubt. 0 if the aim is met.
  Cells open{};  ///< What the techniques that should finish it leave open.
};

/// Measures puzzles against an aim.
class Judge {
 public:
  explicit Judge(Aim aim) : aim_(std::move(aim)) {}

  /// Nothing if the cost is over `limit`, which can often be told early.
  std::optional<Distance> measure(const Puzzle& puzzle, const Fill& fill, int limit);

  /// What the techniques that should finish the puzzle leave open; nothing if an obstacle does not hold.
  std::optional<Cells> open_if_felt(const Puzzle& puzzle);

 private:
  struct Stall {
    Cells open{};
    int doubt = 0;
    Candidates candidates{};
  };
  Stall run(const Puzzle& puzzle, logic::TechniqueSet techniques);

  Aim aim_;
  logic::TechniqueSet used_;  ///< By the solver, since it was last loaded.
};

}  // namespace cagepress::kinds::square

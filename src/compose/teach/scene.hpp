#pragma once

#include <vector>

#include "logic/solve.hpp"

namespace cagepress::compose::teach {

/// One step of a solve, with as much around it as a reader needs in order to check it.
struct Scene {
  /// Just before `step`. Unless `noted`, its candidates follow from its digits and `lead` alone.
  logic::Position position{};
  /// The eliminations behind the step are too many to tell, so the reader is handed the candidates that they leave.
  bool noted = false;
  std::vector<logic::Step> lead{};  ///< Eliminations that the step relies on.
  logic::Step step{};
  std::vector<logic::Step> sequel{};  ///< From the step to a new digit, if it places none and one is close.

  /// `lead`, `step` and `sequel`.
  std::vector<logic::Step> steps() const;
};

/// The scene of `trace.steps[step]`, with a lead of at most `longest_lead` steps. With -1 it is always `noted`.
Scene scene_of(const Puzzle& puzzle, const logic::Trace& trace, int step, int longest_lead);

/// How long its steps take to tell. Always measured in English, so that every edition chooses the same scenes.
int reading_length(const Puzzle& puzzle, const Scene& scene);

/// The digits in the grid that the scene's steps rely on, in reading order.
std::vector<logic::Placement> digits_relied_on(const Puzzle& puzzle, const Scene& scene);

/// The cells whose digits take away candidates that `step` needs gone, and those placed cells that it reads.
std::vector<Cell> witnesses(const Puzzle& puzzle, const Grid& placed, const logic::Step& step);

}  // namespace cagepress::compose::teach

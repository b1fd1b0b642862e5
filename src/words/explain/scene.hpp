#pragma once

#include <span>
#include <string>
#include <vector>

#include "words/explain/names.hpp"

namespace cagepress::words {

/// One step of a solve, with as much around it as a reader needs in order to check it.
struct Scene {
  /// Just before `step`. Unless `noted`, its candidates follow from its digits and `lead` alone.
  Position position{};
  /// The eliminations behind the step are too many to tell, so the reader is handed the candidates that they leave.
  bool noted = false;
  std::vector<Step> lead{};  ///< Eliminations that the step relies on.
  Step step{};
  std::vector<Step> sequel{};  ///< From the step to a new digit, if it places none and one is close.

  /// `lead`, `step` and `sequel`.
  std::vector<Step> steps() const;
};

/// With only the candidates gone that the givens and these digits rule out by themselves.
Position plain_position(const Puzzle& puzzle, const Grid& placed);

/// The digits in the grid that the scene's steps rely on, in reading order.
std::vector<Placement> digits_relied_on(const Puzzle& puzzle, const Scene& scene);

/// The cells whose digits take away candidates that `step` needs gone, and those placed cells that it reads.
std::vector<Cell> witnesses(const Puzzle& puzzle, const Grid& placed, const Step& step);

/// "Earlier steps leave …": the candidates that the scene's step reads and its own sentences do not state.
std::string candidates_in_words(const Names& names, const Scene& scene);

/// Whether the step takes away any of these candidates.
bool removes_any(const Step& step, std::span<const Marks> candidates);

/// In steps across and down.
int distance_between(const Puzzle& puzzle, Cell one, Cell other);

/// Those of `cells` that hold no digit.
std::vector<Cell> still_open(const Grid& placed, std::vector<Cell> cells);
/// Adds those of `more` that `cells` lacks.
void add_cells(std::vector<Cell>& cells, const std::vector<Cell>& more);
std::vector<Cell> cells_in(const Puzzle& puzzle, std::span<const House> houses);
std::vector<Cell> cells_in(const Puzzle& puzzle, std::span<const int> cages);
/// The innies and then the outies.
std::vector<Cell> open_cells(const Sum& sum);

/// The cells that the steps fill or take candidates from.
std::vector<Cell> cells_changed(std::span<const Step> steps);
/// The cells whose candidates a step reads or changes.
std::vector<Cell> cells_touched(const Step& step);

/// The part of the grid that holds all that the scene's steps read or change.
Window window_for(const Puzzle& puzzle, const Scene& scene);
/// The same without the houses and digits that candidates stand in for.
Window least_window_for(const Puzzle& puzzle, const Scene& scene);

}  // namespace cagepress::words

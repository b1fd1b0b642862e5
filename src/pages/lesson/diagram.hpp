#pragma once

#include <string>
#include <vector>

#include "graphics/draw/grid.hpp"
#include "puzzles/model/breach.hpp"
#include "words/explain/focus.hpp"
#include "words/explain/names.hpp"
#include "words/explain/scene.hpp"

namespace cagepress::pages::lesson {

/// A position to draw, and the key to its marks.
struct Diagram {
  graphics::Overlay position{};
  std::string key{};
  std::string key_to_candidates{};  ///< Follows `key` if the pencil marks are drawn.
};

/// A player's wrong entry.
struct Mistake {
  Grid entries{};
  Cell cell = 0;
  std::vector<Breach> breaches{};  ///< The rules that it breaks, if it breaks any yet.
  std::string text{};
};

/// The cells of its houses and cages, and its loose ones.
std::vector<Cell> cells_of_spot(const Puzzle& puzzle, const words::Spot& spot);

/// "Part of the 9×9 grid." Empty if all of it is shown.
std::string crop_note(const Puzzle& puzzle, const graphics::Overlay& position, const words::Language& language);

/// Letters the cells in view that `texts` name, and has them say so, if the language points.
void add_letters(const words::Names& names, graphics::Overlay& position, const std::vector<std::string*>& texts);

/// Whether a step is more than a plain reading of clues.
bool needs_diagram(const Step& step);

/// The step and its outcome.
Diagram diagram_of(const words::Names& names, const words::Scene& scene);

/// What there is to see in a hint, which has steps, and the digit that it ends in.
Diagram hint_diagram(const words::Names& names, const Trace& hint);

/// The wrong entry ringed, all that it breaks shaded, and the digits that it repeats darker.
Diagram mistake_diagram(const Puzzle& puzzle, const Mistake& mistake);

/// A step's position with nothing given away, for a reader to try.
Diagram exercise_of(const words::Names& names, const words::Scene& scene);

}  // namespace cagepress::pages::lesson

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compose/flow.hpp"
#include "compose/teach/scene.hpp"
#include "draw/grid.hpp"
#include "explain/names.hpp"

namespace cagepress::compose::teach {

/// A position to draw, and the key to its marks.
struct Diagram {
  drawing::Position position{};
  std::string key{};
  std::string key_to_candidates{};  ///< Follows `key` if the pencil marks are drawn.
};

/// The cells whose candidates a step reads or changes.
std::vector<Cell> cells_touched(const logic::Step& step);

/// The part of the grid that holds all that the scene's steps read or change.
drawing::Window window_for(const Puzzle& puzzle, const Scene& scene);

/// The step and its outcome.
Diagram diagram_of(const explaining::Names& names, const Scene& scene);

/// The same position with nothing given away, for a reader to try.
Diagram exercise_of(const explaining::Names& names, const Scene& scene);

struct FittedDiagram {
  Figure figure{};
  bool has_candidates = false;
};

/// At a comfortable size within `room`. Where the edition's smallest type demands it, the pencil marks go, and then
/// the row and column numbers. Nothing if it is still too large. The figure refers to the edition.
std::optional<FittedDiagram> fitted(const Puzzle& puzzle, Diagram diagram, const edition::Edition& edition,
                                    Extent room);

}  // namespace cagepress::compose::teach

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "graphics/draw/grid.hpp"
#include "pages/layout/flow.hpp"
#include "words/explain/names.hpp"
#include "words/explain/scene.hpp"

namespace cagepress::pages::lesson {

/// A position to draw, and the key to its marks.
struct Diagram {
  graphics::Overlay position{};
  std::string key{};
  std::string key_to_candidates{};  ///< Follows `key` if the pencil marks are drawn.
};

/// The step and its outcome.
Diagram diagram_of(const words::Names& names, const words::Scene& scene);

/// The same position with nothing given away, for a reader to try.
Diagram exercise_of(const words::Names& names, const words::Scene& scene);

struct FittedDiagram {
  Figure figure{};
  bool has_candidates = false;
};

/// At a comfortable size within `room`. Where the edition's smallest type demands it, the pencil marks go, and then
/// the row and column numbers. Nothing if it is still too large. The figure refers to the edition.
std::optional<FittedDiagram> fitted(const Puzzle& puzzle, Diagram diagram, const edition::Edition& edition,
                                    Extent room);

}  // namespace cagepress::pages::lesson

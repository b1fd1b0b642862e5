#pragma once

#include <string>

#include "graphics/draw/grid.hpp"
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

}  // namespace cagepress::pages::lesson

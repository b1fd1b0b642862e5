#pragma once

#include <span>
#include <vector>

#include "compose/teach/samples.hpp"
#include "compose/teach/scene.hpp"
#include "compose/teach/topics.hpp"

namespace cagepress::compose::teach {

/// A topic at work in a real puzzle.
struct Example {
  Puzzle puzzle{};
  Scene scene{};
};

/// The `count` clearest examples in samples of `requests`, each from a puzzle of its own, clearest first. It goes on
/// to a later request only while it has too few, and may end with too few.
std::vector<Example> find_examples(const Topic& topic, std::span<const kinds::Request> requests, int count,
                                   Samples& samples);

}  // namespace cagepress::compose::teach

#pragma once

#include <span>
#include <vector>

#include "words/teach/samples.hpp"
#include "words/teach/topics.hpp"

namespace cagepress::words {

/// The `count` clearest examples in samples of `requests`, each from a puzzle of its own, clearest first. It goes on
/// to a later request only while it has too few, and may end with too few.
std::vector<Example> find_examples(const Topic& topic, std::span<const Request> requests, int count, Samples& samples);

}  // namespace cagepress::words

#pragma once

#include "puzzles/model/step.hpp"
#include "words/explain/scene.hpp"
#include "words/language/language.hpp"

namespace cagepress::words {

/// The scene of `trace.steps[step]`, with a lead of at most `longest_lead` steps. With -1 it is always `noted`.
Scene build_scene(const Puzzle& puzzle, const Trace& trace, int step, int longest_lead);

/// The language in which scenes are weighed, so that every edition chooses the same ones.
const Language& weighing_language();

}  // namespace cagepress::words

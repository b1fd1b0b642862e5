#pragma once

#include <span>
#include <string>

#include "puzzles/model/step.hpp"
#include "words/language/language.hpp"

namespace cagepress::cli {

/// The `steps` array of `explain --json`.
std::string steps_json(const Puzzle& puzzle, std::span<const Step> steps, const words::Language& language);

}  // namespace cagepress::cli

#pragma once

#include <span>
#include <string>

#include "edition/language.hpp"
#include "logic/step.hpp"

namespace cagepress::cli {

/// The `steps` array of `explain --json`.
std::string steps_json(const Puzzle& puzzle, std::span<const logic::Step> steps, const edition::Language& language);

}  // namespace cagepress::cli

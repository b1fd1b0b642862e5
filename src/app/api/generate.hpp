#pragma once

#include <vector>

#include "app/api/tasks.hpp"
#include "base/files/world.hpp"

namespace cagepress::api {

struct FirstPuzzle {
  GeneratedPuzzle puzzle{};
  std::vector<Diagnostic> warnings{};
};

/// The puzzle that `generate_puzzles` starts with. Throws Error.
FirstPuzzle first_puzzle(const World& world, GenerateTask task);

}  // namespace cagepress::api

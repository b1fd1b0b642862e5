#pragma once

#include <string>

#include "select/gate.hpp"

namespace cagepress::selection {

/// A puzzle in its place in a publication.
struct Numbered {
  std::string slot{};  ///< What `--reroll` takes.
  int number = 0;      ///< As printed, from 1.
  int group = 0;       ///< The index of its chapter, issue or pupil.
  Verified verified;
  /// The level to print. It differs from the grade for a Calcudoku with its own operations, and for a locked puzzle
  /// that a later version grades differently.
  Level level = verified.level();
};

}  // namespace cagepress::selection

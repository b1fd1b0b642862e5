#pragma once

#include <optional>

#include "cagepress/cagepress.hpp"
#include "puzzles/logic/solve.hpp"

namespace cagepress::api {

/// What `explain` finds, before it is put into words.
struct Reasoning {
  Grade grade{};
  Trace trace{};
  std::optional<Cell> mistake{};
};

/// The walkthrough of a well-formed puzzle from its clues or, with `hint`, the way from `entries` to one new digit.
/// Throws Error (unmet), at `place`, unless the puzzle has exactly one answer.
Reasoning reason_through(const Puzzle& puzzle, bool hint, const Grid& entries, const Place& place = {});

}  // namespace cagepress::api

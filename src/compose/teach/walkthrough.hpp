#pragma once

#include <vector>

#include "edition/edition.hpp"
#include "frame/document.hpp"
#include "logic/solve.hpp"

namespace cagepress::compose {

struct Walkthrough {
  Puzzle puzzle{};
  logic::Trace trace{};  ///< From `logic::walkthrough`, or a hint's.
  bool hint = false;     ///< The trace stops at one new digit on purpose.
};

/// What `explain -o FILE.pdf` prints: for each puzzle, the grid, its steps in words with a diagram for each key one,
/// and the grid that they reach. The document keeps all that it needs.
frame::Document compose_walkthroughs(const std::vector<Walkthrough>& walkthroughs, const edition::Edition& edition,
                                     Extent paper);

}  // namespace cagepress::compose

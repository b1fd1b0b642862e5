#pragma once

#include <optional>
#include <string>
#include <vector>

#include "graphics/edition/edition.hpp"
#include "graphics/frame/document.hpp"
#include "pages/lesson/diagram.hpp"
#include "puzzles/model/step.hpp"

namespace cagepress::pages {

struct Walkthrough {
  Puzzle puzzle{};
  Trace trace{};                             ///< From `logic::walkthrough`, or a hint's.
  bool hint = false;                         ///< The trace stops at one new digit on purpose.
  std::optional<lesson::Mistake> mistake{};  ///< In place of a hint's steps.
};

/// "Killer Sudoku, step by step", or "Killer Sudoku: a hint".
std::string title_of(const Walkthrough& walkthrough, const words::Language& language);

/// What `explain -o FILE.pdf` prints: for each puzzle, the grid, its steps in words with a diagram for each key one,
/// and the grid that they reach. The document keeps all that it needs.
frame::Document compose_walkthroughs(const std::vector<Walkthrough>& walkthroughs, const edition::Edition& edition,
                                     Extent paper);

}  // namespace cagepress::pages

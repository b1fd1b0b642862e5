#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>

#include "compose/teach/worked.hpp"

namespace cagepress::compose::teach {

/// The three hints to one puzzle, each telling more than the one before.
struct Hints {
  int index = 0;  ///< Of the puzzle, in printed order.
  int number = 0;
  Kind kind = Kind::sudoku;
  std::array<std::string, 3> depths{};  ///< Where to look; the first digit; the hardest step.
};

/// `taught` is the technique of the puzzle's chapter, if it has one.
Hints make_hints(const selection::Numbered& numbered, int index, std::optional<logic::Technique> taught,
                 const edition::Language& language);

/// One part for each depth, each from a new page, so that the eye cannot slip from a hint to the next for its puzzle.
/// `pages` is by puzzle.
Blocks set_hints(const Setting& setting, std::span<const Hints> hints, std::span<const int> pages);

}  // namespace cagepress::compose::teach

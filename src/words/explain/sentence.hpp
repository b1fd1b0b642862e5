#pragma once

#include <span>
#include <string>

#include "words/explain/names.hpp"

namespace cagepress::words {

/// Puts the steps of one puzzle into words. The puzzle and the language must outlive it.
class Narrator {
 public:
  Narrator(const Puzzle& puzzle, const Language& language) : names_(puzzle, language) {}

  /// The reason for a step, with its arithmetic, and what follows: one or more whole sentences of plain text.
  std::string reason(const Step& step) const;
  /// Where to look for a step, without its digits.
  std::string nudge(const Step& step) const;
  /// Where to look for the digit that a hint's steps end in. `steps` is not empty.
  std::string nudge(std::span<const Step> steps) const;
  /// That a player's entry is wrong, without the right digit.
  std::string mistake(Cell cell, Digit entry) const;

 private:
  Names names_;
};

/// The cage or houses that a step is about: "the 17 cage at r1c1", "rows 1 and 2".
std::string place_of(const Names& names, const Step& step);

/// As a heading: "Naked pair".
std::string technique_name(const Language& language, Technique technique);
/// One line on what it does.
std::string technique_summary(const Language& language, Technique technique);

}  // namespace cagepress::words

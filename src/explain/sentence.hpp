#pragma once

#include <span>
#include <string>

#include "edition/language.hpp"
#include "logic/step.hpp"

namespace cagepress::explaining {

/// Puts the steps of one puzzle into words. The puzzle and the language must outlive it.
class Narrator {
 public:
  Narrator(const Puzzle& puzzle, const edition::Language& language);

  /// The reason for a step, with its arithmetic, and what follows: one or more whole sentences of plain text.
  std::string reason(const logic::Step& step) const;
  /// Where to look for a step, without its digits.
  std::string nudge(const logic::Step& step) const;
  /// Where to look for the digit that a hint's steps end in. `steps` is not empty.
  std::string nudge(std::span<const logic::Step> steps) const;
  /// That a player's entry is wrong, without the right digit.
  std::string mistake(Cell cell, Digit entry) const;

 private:
  const Puzzle* puzzle_;
  const edition::Language* language_;
};

/// As a heading: "Naked pair".
std::string technique_name(const edition::Language& language, logic::Technique technique);
/// One line on what it does.
std::string technique_summary(const edition::Language& language, logic::Technique technique);

}  // namespace cagepress::explaining

#pragma once

#include <span>
#include <string>
#include <vector>

#include "words/explain/names.hpp"

namespace cagepress::words {

/// Some consecutive steps, told as one.
struct Thought {
  int first = 0;
  int count = 1;
  int key = 0;  ///< The step that names it, and that a diagram should show.
  std::string text{};
  bool plain = false;  ///< It only fills the last cell of a house or cage, in one short sentence.
};

/// Puts the steps of one puzzle into words: whole sentences of plain text. The puzzle and the language must outlive it.
///
/// `start` is the digits in the grid before the first step. With them a single says why the other digits or cells are
/// out. Without them, the words hold on any board where the step does.
class Narrator {
 public:
  Narrator(const Puzzle& puzzle, const Language& language) : names_(puzzle, language) {}

  /// The reason for a step, with its arithmetic, and what follows.
  std::string reason(const Step& step, const Grid& start = {}, Detail detail = Detail::full) const;
  /// One text for each step.
  std::vector<std::string> reasons(std::span<const Step> steps, const Grid& start) const;
  /// The steps as a person tells them. A cage or sign that only a single needs is read where that single needs it,
  /// and an elimination runs on into the single that it leaves.
  std::vector<Thought> thoughts(std::span<const Step> steps, const Grid& start, Detail detail = Detail::full) const;

  /// Where to look for a step and what to notice there, without its digits.
  std::string nudge(const Step& step) const { return nudge({&step, 1}); }
  /// The same for the digit that a hint's steps end in. `steps` is not empty. Nudges of one sort are worded differently
  /// in consecutive turns; without a turn, the steps choose the wording.
  std::string nudge(std::span<const Step> steps, const Grid& start = {}, int turn = -1) const;

 private:
  Names names_;
};

/// The cage or houses that a step is about: "the 17 cage at r1c1", "rows 1 and 2".
std::string place_of(const Names& names, const Step& step);
/// Those of several steps, in order and each once.
std::vector<std::string> places_of(const Names& names, std::span<const Step> steps);

/// As a heading: "Naked pair".
std::string technique_name(const Language& language, Technique technique);
/// One line on what it does, in the family's terms.
std::string technique_summary(const Language& language, Technique technique, Family family = {});

}  // namespace cagepress::words

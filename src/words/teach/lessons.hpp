#pragma once

#include <optional>
#include <span>
#include <vector>

#include "puzzles/model/request.hpp"
#include "words/lessons.hpp"
#include "words/teach/hints.hpp"

namespace cagepress::words {

/// What a book asks to have taught.
struct Course {
  struct Chapter {
    std::vector<Request> requests{};  ///< Empty if its puzzles are guests.
    std::optional<Technique> teach{};

    bool operator==(const Chapter&) const = default;
  };

  std::vector<Chapter> chapters{};
  bool techniques = true;  ///< Whether the guides go beyond the rules.

  bool operator==(const Course&) const = default;
};

/// A guide for each kind among the puzzles, and a lesson for each chapter with `teach`. The examples are made afresh,
/// so none gives an answer away.
Lessons choose_lessons(const Course& course, std::span<const Numbered> puzzles);

}  // namespace cagepress::words

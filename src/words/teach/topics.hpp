#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "puzzles/model/step.hpp"
#include "puzzles/model/verified.hpp"
#include "words/explain/rules.hpp"
#include "words/lessons.hpp"

namespace cagepress::words {

/// A technique as it is first met in this kind.
Topic topic_of(Kind kind, Technique technique);

/// What a chapter's lesson shows. A technique that an earlier chapter has taught goes on to its harder use.
Topic lesson_topic(Kind kind, Technique technique, bool again);

/// What the guide to one kind covers, easiest first.
struct Syllabus {
  std::vector<Topic> illustrated{};
  TechniqueSet used{};  ///< All that its puzzles use. Those without an example get a line each.
};

/// `taught` have lessons of their own, so only the basics among them are illustrated here too.
Syllabus syllabus_for(const Rules& rules, std::span<const Numbered> puzzles, TechniqueSet taught);

}  // namespace cagepress::words

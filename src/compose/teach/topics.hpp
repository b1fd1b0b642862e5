#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "explain/rules.hpp"
#include "logic/step.hpp"
#include "select/numbered.hpp"

namespace cagepress::compose::teach {

/// One thing to learn: a technique, or one use of it that deserves its own example.
struct Topic {
  using Test = bool (*)(const Puzzle&, const logic::Step&);

  logic::Technique technique = logic::Technique::naked_single;
  std::string_view words{};  ///< Its entry under `topics` in lessons.yaml.
  bool own_title = false;    ///< Otherwise it goes by the technique's name.
  Test shows = nullptr;      ///< Whether a step of the technique is an example. Null if any is.
};

/// A technique as it is first met in this kind.
Topic topic_of(Kind kind, logic::Technique technique);

/// What a chapter's lesson shows. A technique that an earlier chapter has taught goes on to its harder use.
Topic lesson_topic(Kind kind, logic::Technique technique, bool again);

/// What the guide to one kind covers, easiest first.
struct Syllabus {
  std::vector<Topic> illustrated{};
  logic::TechniqueSet used{};  ///< All that its puzzles use. Those without an example get a line each.
};

/// `taught` have lessons of their own, so only the basics among them are illustrated here too.
Syllabus syllabus_for(const explaining::Rules& rules, std::span<const selection::Numbered> puzzles,
                      logic::TechniqueSet taught);

}  // namespace cagepress::compose::teach

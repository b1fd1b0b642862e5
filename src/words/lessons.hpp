#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "puzzles/model/verified.hpp"
#include "words/explain/narrator.hpp"
#include "words/explain/rules.hpp"
#include "words/explain/scene.hpp"

/// What a book teaches, as plain values: words/teach chooses it, and pages/lesson sets it.
namespace cagepress::words {

/// One thing to learn: a technique, or one use of it that deserves its own example.
struct Topic {
  using Test = bool (*)(const Puzzle&, const Step&);

  Technique technique = Technique::naked_single;
  std::string_view words{};  ///< Its entry under `topics` in lessons.yaml.
  bool own_title = false;    ///< Otherwise it goes by the technique's name.
  Test shows = nullptr;      ///< Whether a step of the technique is an example. Null if any is.
  /// Whether an example goes a step beyond the plainest, as a lesson's last should. Null if all are much alike.
  bool (*goes_further)(const Puzzle&, const Scene&) = nullptr;
};

/// As its lesson is headed.
inline std::string title_of(const Language& language, const Topic& topic) {
  if (!topic.own_title) return technique_name(language, topic.technique);
  return language.say("lessons.topics." + std::string(topic.words) + ".title");
}

/// A topic at work in a real puzzle.
struct Example {
  Puzzle puzzle{};
  Scene scene{};
};

/// The clues of one operation and number of cells that can be made in only one way, with their digits.
struct ForcedClues {
  int cells = 0;
  Operation operation = Operation::add;
  std::vector<std::pair<std::int64_t, Combination>> clues{};
};

/// One numbered step of a first solve. It follows, in order, from the clues and the digits in the grid alone.
struct Move {
  enum class Sort : std::uint8_t {
    lone_cages,  ///< Each step copies the clue of its cage of one cell.
    cage_ends,   ///< Each step fills the last cell of its cage or run.
    last_gaps,   ///< Each step fills the last cell of its house.
    reasoned,    ///< The steps are a hint: the last places a digit.
  };
  Sort sort = Sort::reasoned;
  Grid before{};
  std::vector<Step> steps{};
};

/// A tiny puzzle solved from start to finish, or the last moves of one whose family has no tiny grids.
struct FirstSolve {
  Puzzle puzzle{};
  Grid solution{};
  std::vector<Move> moves{};
  bool is_ending = false;
};

/// The material of "How to solve" for one family.
struct Guide {
  Rules rules{};
  /// The book's first family of this kind, if that is another. This guide then leaves out what earlier ones have.
  std::optional<Family> builds_on{};
  std::map<Digit, std::vector<ForcedClues>> tables{};  ///< By highest digit. None is empty.
  std::optional<FirstSolve> first_solve{};
  bool techniques = false;
  std::vector<std::pair<Topic, Example>> examples{};
  TechniqueSet used{};
  TechniqueSet taught{};  ///< In the lessons of chapters, or in the guides that it builds on.
};

/// The material of a chapter's lesson.
struct Lesson {
  Family family{};
  Topic topic{};
  bool first_of_family = true;      ///< So it explains its words, unless the guide has.
  std::vector<Example> examples{};  ///< Two to follow and one to try, clearest first.
};

/// What opens a pupil's worksheet.
struct Primer {
  std::optional<Verified> miniature{};  ///< Shown beside its solution.
  std::optional<Lesson> lesson{};       ///< With one example.
};

/// These depend on the puzzles alone, so every edition of a book has the same.
struct Lessons {
  std::map<Family, Guide> guides{};
  std::map<int, Lesson> of_chapters{};
  std::map<int, std::shared_ptr<const Primer>> of_pupils{};  ///< Pupils with like work share theirs.
};

}  // namespace cagepress::words

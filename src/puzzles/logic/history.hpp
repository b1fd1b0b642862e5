#pragma once

#include <limits>
#include <map>
#include <span>
#include <utility>

#include "puzzles/logic/board.hpp"

namespace cagepress::logic {

/// Which of a run of steps took each candidate, for working back from a conclusion to the steps that it needs.
class History {
 public:
  struct Reasons {
    std::vector<Step> steps{};
    std::vector<Marks> from_start{};  ///< What they rely on that was gone before the first step.
    std::vector<std::pair<Cell, Cell>>
        sightings{};  ///< A placed cell, and a cell that it took a needed candidate from.
  };

  /// `steps` follow one another from `start`. Both must outlive the history.
  History(const Board& start, std::span<const Step> steps);

  /// The steps that `last`, made after the first `time` steps, needs; then `last` itself. The digits placed by the
  /// first `position` steps are taken as read. Each step is cut down to the eliminations needed of it.
  Reasons reasons_for(const Step& last, int time, int position);

  /// The same from the start, unless that takes more than `most` steps.
  std::optional<Reasons> reasons_within(const Step& last, int time, std::size_t most);

  /// Every placement, and what those need.
  std::vector<Step> pruned();

 private:
  static constexpr int never = std::numeric_limits<int>::max();

  /// The first step to remove a candidate, and the first to place a digit that rules it out.
  struct Causes {
    int removed = never;
    int covered = never;
  };
  /// A step's index, and the removals needed of it.
  using Needs = std::map<int, std::vector<Marks>>;

  int key_of(Cell cell, Digit digit) const { return top_ * cell + digit - 1; }
  Causes causes(Cell cell, Digit digit) const { return causes_[key_of(cell, digit)]; }
  /// The step to credit with a candidate being gone at `time`: -1 for the start, nothing if it is taken as read.
  std::optional<int> source(Cell cell, Digit digit, int time, int position) const;
  bool is_needed(int step, Cell cell, Digit digit) const;
  /// Tightens a step made at `time`, adds it to the reasons and notes what it needs.
  void take(Step step, int time, int position, Reasons& reasons);
  /// Takes every needed step, latest first, and leaves the reasons in order. No `position` takes all placements as
  /// read. Gives up, and says so, once there must be more than `most`.
  bool work_back(std::optional<int> position, Reasons& reasons, std::size_t most = never);

  const Board& start_;
  std::span<const Step> steps_;
  Digit top_;
  std::vector<Causes> causes_;  ///< For each digit of each cell.
  std::vector<int> placed_by_;  ///< For each cell, the step that places it, or -1.
  Needs needs_;
  Position scratch_;
};

}  // namespace cagepress::logic

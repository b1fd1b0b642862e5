#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "puzzles/model/rules.hpp"
#include "puzzles/search/count.hpp"
#include "puzzles/search/progress.hpp"

namespace cagepress::search {

/// One budget shared by many searches, each of which makes at most `most` guesses. Once it is spent, none is decided.
class Allowance {
 public:
  explicit Allowance(std::int64_t budget) : left_(budget) {}

  bool spent() const { return left_ <= 0; }

  Count count(const Puzzle& puzzle, std::int64_t most = default_budget) {
    if (spent()) return {};
    Count result = search::count(puzzle, std::min(most, left_));
    charge(puzzle, result.nodes);
    return result;
  }

  /// Whether the puzzle is shown to have no answer.
  bool refutes(const Puzzle& puzzle, std::int64_t most) { return all_answers(puzzle, 0, most).has_value(); }

  /// Every answer, unless there are more than `most_answers`.
  std::optional<std::vector<Grid>> all_answers(const Puzzle& puzzle, std::size_t most_answers, std::int64_t most) {
    if (spent()) return std::nullopt;
    Progress progress(std::min(most, left_), most_answers + 1);
    find_answers(puzzle, progress);
    charge(puzzle, progress.nodes());
    return progress.done() ? std::nullopt : std::optional(progress.take_answers());
  }

 private:
  /// Setting a search up is charged too, since most need no guess.
  void charge(const Puzzle& puzzle, std::int64_t guesses) { left_ -= guesses + 1 + cell_count(puzzle) / 32; }

  std::int64_t left_;
};

}  // namespace cagepress::search

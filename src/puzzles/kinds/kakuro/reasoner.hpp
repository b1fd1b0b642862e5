#pragma once

#include <cstdint>
#include <vector>

#include "puzzles/kinds/kakuro/draft.hpp"
#include "puzzles/kinds/kakuro/prober.hpp"
#include "puzzles/kinds/kakuro/run_queue.hpp"
#include "puzzles/model/names.hpp"

namespace cagepress::kinds::kakuro {

/// Solves a draft from its totals with one level's techniques. When totals change, it takes back only the deductions
/// that rested on them, which is what lets a large grid be edited thousands of times.
class Reasoner {
 public:
  /// The draft must outlive the reasoner. A run with more than `most_shared` open cells is read by its total alone.
  Reasoner(const Draft& draft, Level level, int most_shared = 9);

  /// Catches up with the draft's last move. Follow with `undo` if the move is not wanted.
  void update();
  /// As `update`, but stops early with false, and must then be undone, unless the techniques finish the draft.
  bool still_finishes();
  /// As `update`, but stops early with false, and must then be undone, unless no more than this doubt is left.
  bool stays_within(int doubt);
  /// As `update`, but stops early with false, and must then be undone, unless this many cells stay open.
  bool still_leaves(int open_cells);
  /// Returns to the state before the last update.
  void undo() { std::swap(state_, saved_); }

  Digits candidates(int cell) const { return state_.candidates[cell]; }
  bool is_open(int cell) const { return !state_.candidates[cell].single(); }
  int open_cells() const { return state_.open_cells; }
  /// How far from solved: each open cell counts 1 + log2(candidates), in sixteenths.
  int doubt() const { return state_.doubt; }

 private:
  /// Candidates that left a cell because of a run. A what-if has no run, and follows entries with no cell that list
  /// the runs it used.
  struct Deduction {
    std::int16_t run;
    std::int16_t cell;
    Digits removed;
  };
  struct State {
    std::vector<Digits> candidates;
    std::vector<Deduction> deductions;  ///< In the order made.
    int open_cells = 0;
    int doubt = 0;
  };

  bool patch_exceeds(int doubt, int reach);
  void save();
  void retract();
  void reopen(int cell);
  void set(int cell, Digits digits);
  void wake(int cell);
  void read(int run);
  void settle();
  void probe(int fewest_open, bool must_finish);
  void gather_suspects();

  const Draft& draft_;
  Level level_;
  int most_shared_;
  Prober prober_;
  State state_;
  State saved_;
  RunQueue queue_;
  RunQueue reopened_;  ///< The runs that the last retraction touched.
  std::vector<int> suspects_;
};

}  // namespace cagepress::kinds::kakuro

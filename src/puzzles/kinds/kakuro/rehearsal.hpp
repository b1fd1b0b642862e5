#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "puzzles/kinds/kakuro/draft.hpp"
#include "puzzles/kinds/kakuro/prober.hpp"
#include "puzzles/logic/score.hpp"

namespace cagepress::kinds::kakuro {

/// Solves a draft in the very waves that the logic solver would, and so foretells its grade, many times sooner.
class Rehearsal {
 public:
  struct Result {
    int score = 0;
    int left_open = 0;  ///< The cells that the level below leaves open; all of them at the first level.
  };

  /// The draft must outlive the rehearsal.
  Rehearsal(const Draft& draft, Level level);

  /// For the draft as it is now. Nothing if the level's techniques do not finish it.
  std::optional<Result> run();
  /// By cell: the wave of the last run that placed it, from 1.
  const std::vector<int>& waves() const { return wave_of_; }

 private:
  /// The ways to read a run, easiest first.
  enum Reading : std::uint8_t { totals, sharing_few, sharing_many };
  struct RunState {
    std::uint8_t open = 0;
    std::uint8_t unread = 0;  ///< A bit for each `Reading` whose queue holds the run.
  };
  struct Effect {
    int cell;
    Digits kept;
    bool places;
  };

  void begin();
  logic::Wave look();
  bool find_singles();
  bool find_by(Reading reading);
  int refute(int least_digits, int most_digits, int rounds);
  void place(int cell);
  void narrow(int cell, Digits kept);
  void enqueue(int run, Reading reading);

  const Draft& draft_;
  Level level_;
  Puzzle shape_;  ///< The score weighs its runs' lengths, which never change.
  Prober prober_;
  int open_ = 0;
  int waves_ = 0;
  std::vector<Digits> candidates_;
  std::vector<int> wave_of_;  ///< 0 while open.
  std::vector<RunState> runs_;
  std::array<std::vector<int>, 3> queues_;  ///< By `Reading`.
  std::vector<int> singles_;
  std::vector<Effect> effects_;  ///< Of one wave, which finds them all before it makes any.
};

}  // namespace cagepress::kinds::kakuro

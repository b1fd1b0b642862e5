#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "cagepress/puzzle.hpp"
#include "puzzles/kinds/kakuro/pattern.hpp"
#include "puzzles/kinds/kakuro/run_rules.hpp"

namespace cagepress::kinds::kakuro {

/// A Kakuro in the making: its runs and a legal fill, from which the totals follow. White cells and runs are
/// numbered from 0.
class Draft {
 public:
  /// Gives a cell another digit. Wherever that repeats one, the other cell takes the old digit, and so on (a Kempe
  /// chain), so the fill stays legal and only the two runs at the chain's ends change their totals.
  struct Move {
    std::vector<int> cells;
    int pair_total = 0;  ///< Of the two digits that change places.
    std::array<int, 2> runs{};
    std::array<int, 2> totals{};  ///< That those runs would have; or had, once it is made.
  };

  /// With a random fill.
  Draft(const Pattern& pattern, Random& random);

  int cell_count() const { return static_cast<int>(digits_.size()); }
  int run_count() const { return static_cast<int>(runs_.size()); }
  const Run& run(int run) const { return runs_[run]; }
  std::span<const std::int16_t> cells_of(int run) const { return {runs_[run].cells.data(), runs_[run].length}; }
  /// Across, then down.
  const std::array<std::int16_t, 2>& runs_of(int cell) const { return runs_of_[cell]; }
  /// A cell's other run.
  int crossing(int run, int cell) const { return runs_of_[cell][0] + runs_of_[cell][1] - run; }
  int total(int run) const { return runs_[run].total; }
  Digit digit(int cell) const { return digits_[cell]; }
  /// Those that a run holds.
  Digits digits_in(int run) const { return runs_[run].digits; }

  /// Works out the move that gives a cell this digit. False if there is none: the chain is long or closes on itself.
  bool consider(int cell, Digit digit);
  /// The one last considered, whether or not it has been made.
  const Move& move() const { return move_; }
  void make_move();
  /// Takes back the move that was just made.
  void undo() { make_move(); }

  Puzzle puzzle() const;

 private:
  struct FilledRun : Run {
    std::array<std::int16_t, 10> holder{-1, -1, -1, -1, -1, -1, -1, -1, -1, -1};  ///< By digit.
    Digits digits{};
  };

  void fill(int cell, Random& random);
  bool trace(int cell, Digit digit, std::size_t longest);
  void lift(int cell);
  void put(int cell, Digit digit);

  int rows_;
  int cols_;
  std::vector<FilledRun> runs_;
  std::vector<std::array<std::int16_t, 2>> runs_of_;
  std::vector<Cell> places_;  ///< In the finished grid.
  std::vector<std::uint8_t> digits_;
  Move move_;
};

}  // namespace cagepress::kinds::kakuro

#include "puzzles/search/square/explorer.hpp"

#include "puzzles/model/rules.hpp"
#include "puzzles/search/square/network.hpp"

namespace cagepress::search {
namespace {

/// Depth-first search that guesses where contradictions have been, and starts afresh as it learns where that is.
class Explorer {
 public:
  Explorer(const Puzzle& puzzle, Tally& tally) : network_(puzzle), tally_(tally), cells_(cell_count(puzzle)) {
    blame_.fill(conflict_blame);
  }

  void run() {
    Position root;
    if (!network_.start(root)) return;
    restart_at_ = tally_.nodes() + guesses_before_sums;
    if (explore(root) || tally_.done() || !network_.add_derived_sums(root)) return;
    do {
      restart_at_ *= 8;
    } while (!explore(root) && !tally_.done());
  }

 private:
  static constexpr int guesses_before_sums = 40;  ///< Most puzzles need fewer, and so never pay for the sums.
  static constexpr int conflict_blame = 256;
  static constexpr int conflicts_per_half_life = 100;

  /// Whether it covered every possibility. If not, `position` has lost only what was covered.
  bool explore(Position& position) {
    while (true) {
      const Cell cell = choose_cell(position);
      if (cell < 0) {
        record(position);
        return !tally_.done();
      }
      if (tally_.nodes() >= restart_at_ || !tally_.spend()) return false;
      const Mask digits = position.digits[cell];
      const Mask guess = digits & -digits;
      Position supposed = position;
      if (restrict(supposed, cell, guess) && !explore(supposed)) return false;
      if (!restrict(position, cell, digits ^ guess)) return true;
    }
  }

  bool restrict(Position& position, Cell cell, Mask digits) {
    if (network_.restrict(position, cell, digits)) return true;
    blame_[cell] += conflict_blame / 4;
    const auto culprits = network_.culprits();
    for (const Cell culprit : culprits) blame_[culprit] += conflict_blame / std::ssize(culprits);
    if (++conflicts_ % conflicts_per_half_life == 0) {
      for (std::int64_t& blame : blame_) blame = blame / 2 + 1;
    }
    return false;
  }

  Cell choose_cell(const Position& position) const {
    Cell best = -1;
    std::int64_t best_blame = 0;
    int best_size = 1;
    for (Cell cell = 0; cell < cells_; ++cell) {
      const int size = std::popcount(position.digits[cell]);
      if (size == 1 || blame_[cell] * best_size <= best_blame * size) continue;
      best = cell;
      best_blame = blame_[cell];
      best_size = size;
    }
    return best;
  }

  void record(const Position& position) {
    Grid grid(cells_);
    for (Cell cell = 0; cell < cells_; ++cell) grid[cell] = lowest_digit(position.digits[cell]);
    tally_.record(std::move(grid));
  }

  Network network_;
  Tally& tally_;
  int cells_;
  std::int64_t restart_at_ = 0;
  std::int64_t conflicts_ = 0;
  std::array<std::int64_t, most_square_cells> blame_{};
};

}  // namespace

void search_square(const Puzzle& puzzle, Tally& tally) { Explorer(puzzle, tally).run(); }

}  // namespace cagepress::search

#include "puzzles/model/rules.hpp"
#include "puzzles/search/progress.hpp"
#include "puzzles/search/square/network.hpp"

namespace cagepress::search {
namespace {

/// Depth-first search that guesses where contradictions have been, and starts afresh as it learns where that is.
class Explorer {
 public:
  Explorer(const Puzzle& puzzle, Progress& progress)
      : network_(puzzle), progress_(progress), cells_(cell_count(puzzle)) {
    blame_.fill(conflict_blame);
  }

  void run() {
    Domains root;
    if (!network_.start(root)) return;
    restart_at_ = progress_.nodes() + guesses_before_sums;
    if (explore(root) || progress_.done() || !network_.add_derived_sums(root)) return;
    do {
      restart_at_ *= 8;
    } while (!explore(root) && !progress_.done());
  }

 private:
  static constexpr int guesses_before_sums = 40;  ///< Most puzzles need fewer, and so never pay for the sums.
  static constexpr int conflict_blame = 256;
  static constexpr int conflicts_per_half_life = 100;

  /// Whether it covered every possibility. If not, `domains` has lost only what was covered.
  bool explore(Domains& domains) {
    while (true) {
      const Cell cell = choose_cell(domains);
      if (cell < 0) {
        record(domains);
        return !progress_.done();
      }
      if (progress_.nodes() >= restart_at_ || !progress_.spend()) return false;
      const Mask digits = domains.digits[cell];
      const Mask guess = digits & -digits;
      Domains supposed = domains;
      if (restrict(supposed, cell, guess) && !explore(supposed)) return false;
      if (!restrict(domains, cell, digits ^ guess)) return true;
    }
  }

  bool restrict(Domains& domains, Cell cell, Mask digits) {
    if (network_.restrict(domains, cell, digits)) return true;
    blame_[cell] += conflict_blame / 4;
    const auto culprits = network_.culprits();
    for (const Cell culprit : culprits) blame_[culprit] += conflict_blame / std::ssize(culprits);
    if (++conflicts_ % conflicts_per_half_life == 0) {
      for (std::int64_t& blame : blame_) blame = blame / 2 + 1;
    }
    return false;
  }

  Cell choose_cell(const Domains& domains) const {
    Cell best = -1;
    std::int64_t best_blame = 0;
    int best_size = 1;
    for (Cell cell = 0; cell < cells_; ++cell) {
      const int size = std::popcount(domains.digits[cell]);
      if (size == 1 || blame_[cell] * best_size <= best_blame * size) continue;
      best = cell;
      best_blame = blame_[cell];
      best_size = size;
    }
    return best;
  }

  void record(const Domains& domains) {
    Grid grid(cells_);
    for (Cell cell = 0; cell < cells_; ++cell) grid[cell] = lowest_digit(domains.digits[cell]);
    progress_.record(std::move(grid));
  }

  Network network_;
  Progress& progress_;
  int cells_;
  std::int64_t restart_at_ = 0;
  std::int64_t conflicts_ = 0;
  std::array<std::int64_t, most_square_cells> blame_{};
};

}  // namespace

void search_square(const Puzzle& puzzle, Progress& progress) { Explorer(puzzle, progress).run(); }

}  // namespace cagepress::search

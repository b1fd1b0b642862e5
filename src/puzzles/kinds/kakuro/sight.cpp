#include "puzzles/kinds/kakuro/sight.hpp"

#include <algorithm>

#include "puzzles/kinds/kakuro/run_rules.hpp"

namespace cagepress::kinds::kakuro {
namespace {

Digits allowed_at_first(const Run& run) { return digits_adding_to(run.length, run.total); }

class Player {
 public:
  explicit Player(const Draft& draft)
      : draft_(draft), placed_(draft.run_count()), allowed_(draft.run_count()), seen_(draft.cell_count()) {
    for (int run = 0; run < draft.run_count(); ++run) allowed_[run] = allowed_at_first(draft.run(run));
    for (int cell = 0; cell < draft.cell_count(); ++cell) look_at(cell);
  }

  int moves_in_sight() const { return static_cast<int>(in_sight_.size()); }

  /// Makes the first move in reading order, or the last, and returns its cell. There must be one.
  int move(bool from_top) {
    const auto next = from_top ? std::min_element(in_sight_.begin(), in_sight_.end())
                               : std::max_element(in_sight_.begin(), in_sight_.end());
    const int cell = *next;
    in_sight_.erase(next);
    for (const int run : draft_.runs_of(cell)) {
      placed_[run].add(draft_.digit(cell));
      allowed_[run] = allowed_by_total(draft_.run(run), placed_[run]);
      for (const int mate : draft_.cells_of(run)) look_at(mate);
    }
    return cell;
  }

 private:
  void look_at(int cell) {
    const auto [across, down] = draft_.runs_of(cell);
    if (seen_[cell] != 0 || !(allowed_[across] & allowed_[down]).single()) return;
    seen_[cell] = 1;
    in_sight_.push_back(cell);
  }

  const Draft& draft_;
  std::vector<Digits> placed_;   ///< By run.
  std::vector<Digits> allowed_;  ///< By run.
  std::vector<std::uint8_t> seen_;
  std::vector<int> in_sight_;
};

}  // namespace

int tightest_crossing(const Draft& draft) {
  int fewest = 9;
  for (int cell = 0; cell < draft.cell_count() && fewest > 1; ++cell) {
    const auto [across, down] = draft.runs_of(cell);
    fewest = std::min(fewest, (allowed_at_first(draft.run(across)) & allowed_at_first(draft.run(down))).size());
  }
  return fewest;
}

std::vector<int> lonely_moves(const Draft& draft, int most) {
  // Only four 5×5 grids were found with three.
  const int several = draft.cell_count() <= 12 ? 2 : 3;
  constexpr int last_few = 6;
  std::vector<int> lonely;
  for (const bool from_top : {true, false}) {
    Player player(draft);
    for (int open = draft.cell_count(); open > last_few && player.moves_in_sight() > 0; --open) {
      const int lacking = std::max(0, several - player.moves_in_sight());
      lonely.insert(lonely.end(), lacking, player.move(from_top));
      if (std::ssize(lonely) > most) return lonely;
    }
  }
  return lonely;
}

}  // namespace cagepress::kinds::kakuro

#include "puzzles/kinds/kakuro/small_grid.hpp"

#include <algorithm>

#include "puzzles/kinds/chance.hpp"
#include "puzzles/kinds/kakuro/reasoner.hpp"
#include "puzzles/kinds/kakuro/sight.hpp"

namespace cagepress::kinds::kakuro {
namespace {

/// Counts a small draft's answers by trying its candidates in reading order.
class AnswerCounter {
 public:
  AnswerCounter(const Draft& draft, const Reasoner& sharing, int most) : draft_(draft), sharing_(sharing), most_(most) {
    for (int run = 0; run < draft.run_count(); ++run) rests_[run] = {draft.run(run).length, draft.total(run), {}};
    fill_from(0);
  }

  /// One more than the most, if there are more than that or they take too long to count.
  int answers() const { return answers_; }

 private:
  /// What is left of a run.
  struct Rest {
    int cells;
    int total;
    Digits used;

    Digits allowed() const { return digits_adding_to(cells, total) - used; }
    Rest after(Digit digit) const { return {cells - 1, total - digit, used | Digits::of(digit)}; }
  };

  void fill_from(int cell) {
    if (cell == draft_.cell_count()) {
      ++answers_;
      return;
    }
    if (--steps_left_ < 0) answers_ = most_ + 1;
    const auto [across, down] = draft_.runs_of(cell);
    const Rest row = rests_[across];
    const Rest column = rests_[down];
    for (const Digit digit : sharing_.candidates(cell) & row.allowed() & column.allowed()) {
      if (answers_ > most_) return;
      rests_[across] = row.after(digit);
      rests_[down] = column.after(digit);
      fill_from(cell + 1);
    }
    rests_[across] = row;
    rests_[down] = column;
  }

  const Draft& draft_;
  const Reasoner& sharing_;
  int most_;
  int answers_ = 0;
  int steps_left_ = 10'000;
  std::array<Rest, small_grid_cells> rests_{};  ///< By run.
};

/// How many footholds sharing leaves for a short what-if, which starts from a cell with two or three candidates.
int roughness(const Draft& draft, const Reasoner& sharing) {
  int total = 0;
  for (int cell = 0; cell < draft.cell_count(); ++cell)
    total += std::max(0, most_supposed_digits + 1 - sharing.candidates(cell).size());
  return total;
}

bool needs_long_what_if(const Draft& draft) {
  return Reasoner(draft, Level::hard).open_cells() > 0 && Reasoner(draft, Level::fiendish).open_cells() == 0;
}

}  // namespace

// Very few fills will do, and they are smooth. Smooth fills with one answer lie far apart, so the way from one to the
// next leads through those with a few. Counting answers is also much quicker here than supposing digits.
bool defeat_short_what_ifs(Draft& draft, Mover& mover, const Plan& plan, Random& random) {
  constexpr int moves = 2500;
  constexpr int cost_of_answer = 4;
  constexpr int most_answers = 8;
  // A smooth fill seldom has a way in, and cannot be given one afterwards.
  const auto loses_way_in = [&] { return plan.needs_way_in && tightest_crossing(draft) > 1; };
  if (loses_way_in()) return false;
  Reasoner sharing(draft, Level::medium);
  int cost = roughness(draft, sharing);
  for (int move = 0; move < moves; ++move) {
    if (!mover.nudge(random.below(draft.cell_count()))) continue;
    if (loses_way_in()) {
      draft.undo();
      continue;
    }
    sharing.update();
    const int rough = roughness(draft, sharing);
    const int spare = cost + tolerance(random, 2) - rough;
    const int tolerated = spare < 0 ? 0 : std::min(1 + spare / cost_of_answer, most_answers);
    const int answers = tolerated == 0 ? 1 : AnswerCounter(draft, sharing, tolerated).answers();
    if (answers > tolerated) {
      sharing.undo();
      draft.undo();
      continue;
    }
    cost = rough + cost_of_answer * (answers - 1);
    if (answers == 1 && sharing.open_cells() > 0 && needs_long_what_if(draft)) return true;
  }
  return false;
}

}  // namespace cagepress::kinds::kakuro

#include "puzzles/kinds/kakuro/moves.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/stop.hpp"
#include "puzzles/kinds/chance.hpp"

namespace cagepress::kinds::kakuro {
namespace {

/// What the move that the draft is considering would add to a measure of runs, by their lengths and totals.
template <class Measure>
int rise_in(const Draft& draft, Measure measure) {
  int rise = 0;
  for (const int end : {0, 1}) {
    const Run& run = draft.run(draft.move().runs[end]);
    rise += measure(run.length, draft.move().totals[end]) - measure(run.length, run.total);
  }
  return rise;
}

}  // namespace

void Mover::cheapen() {
  constexpr int laps = 30;
  if (prices_ == Prices{}) return;
  for (int lap = 0; lap < laps; ++lap) {
    stop_if_asked();
    for (int cell = 0; cell < draft_.cell_count(); ++cell) {
      if (consider(cell)) draft_.make_move();
    }
  }
}

bool Mover::consider(int cell) {
  constexpr int price_half_life = 16;
  if (!draft_.consider(cell, random_.between(1, 9))) return false;
  const auto price = [&](int length, int total) { return prices_[length][total]; };
  return rise_in(draft_, price) <= tolerance(random_, price_half_life);
}

// Changing only the cell itself would stall on the last few open ones.
bool Mover::consider_near(int cell) {
  while (random_.percent(75)) cell = random_.pick(draft_.cells_of(random_.pick(draft_.runs_of(cell))));
  return consider(cell);
}

// A middling total has the most combinations. A third of all moves take their totals further towards the middle than
// this, and hardly one in a hundred of those leaves a draft solvable.
bool Mover::loosens_much() const {
  constexpr int most = 5;
  return rise_in(draft_, [](int length, int total) { return -std::abs(total - 5 * length); }) > most;
}

bool Mover::make_unless_ambiguous() {
  draft_.make_move();
  if (std::ranges::none_of(draft_.move().cells, [&](int cell) { return rectangles_.can_trade_at(cell); })) return true;
  draft_.undo();
  return false;
}

}  // namespace cagepress::kinds::kakuro

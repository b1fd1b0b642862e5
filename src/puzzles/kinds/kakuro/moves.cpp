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

// A middling total has the most combinations. Of the moves that take their two totals further towards the middle than
// these limits, hardly one in fifty is kept.
bool Mover::disturb(int cell) { return move_near(cell, 8); }
bool Mover::nudge(int cell) { return move_near(cell, 5); }

bool Mover::move_near(int cell, int most_loosening) {
  // Changing only the cell itself would stall on the last few open ones.
  while (random_.percent(60)) cell = random_.pick(draft_.cells_of(random_.pick(draft_.runs_of(cell))));
  const auto looseness = [](int length, int total) { return -std::abs(total - 5 * length); };
  if (!consider(cell) || rise_in(draft_, looseness) > most_loosening) return false;
  draft_.make_move();
  if (std::ranges::none_of(draft_.move().cells, [&](int moved) { return rectangles_.can_trade_at(moved); }))
    return true;
  draft_.undo();
  return false;
}

}  // namespace cagepress::kinds::kakuro

#include "puzzles/kinds/kakuro/propose.hpp"

#include <algorithm>

#include "puzzles/kinds/chance.hpp"
#include "puzzles/kinds/kakuro/draft.hpp"
#include "puzzles/kinds/kakuro/moves.hpp"
#include "puzzles/kinds/kakuro/plan.hpp"
#include "puzzles/kinds/kakuro/reasoner.hpp"
#include "puzzles/kinds/kakuro/small_grid.hpp"
#include "puzzles/kinds/kakuro/steer.hpp"

namespace cagepress::kinds::kakuro {
namespace {

/// A random cell that the reasoner has left open, or solved. There must be one.
int any_cell(const Draft& draft, const Reasoner& reasoner, bool open, Random& random) {
  while (true) {
    const int cell = random.below(draft.cell_count());
    if (reasoner.is_open(cell) == open) return cell;
  }
}

/// Edits the fill until a level's techniques finish it, which also proves it unique.
bool make_solvable(Draft& draft, Mover& mover, const Plan& plan, Random& random) {
  // Each lap of moves with no new low raises the heat, to shake a stubborn corner loose. Totals see less, so under
  // them more moves change nothing.
  constexpr int laps = 15;
  const int lap = draft.cell_count() * (plan.level == Level::easy ? 9 : 3);
  // Sharing among seven cells is slow and seldom decides, and what-ifs are going to set the score.
  const int most_shared = plan.level > Level::medium ? 6 : plan.most_shared;
  Reasoner reasoner(draft, std::min(plan.level, Level::medium), most_shared);
  int fewest_open = reasoner.open_cells();
  for (int idle = 0; reasoner.open_cells() > 0; ++idle) {
    if (idle == laps * lap) return false;
    if (!mover.disturb(any_cell(draft, reasoner, true, random))) continue;
    if (!reasoner.stays_within(reasoner.doubt() + tolerance(random, 16 + 3 * idle / lap))) {
      reasoner.undo();
      draft.undo();
      continue;
    }
    if (reasoner.open_cells() < fewest_open) {
      fewest_open = reasoner.open_cells();
      idle = 0;
    }
  }
  return true;
}

/// Edits a fill that the plan's level finishes, and keeps it so, until the level below leaves enough of it open.
bool make_hard_enough(Draft& draft, Mover& mover, const Plan& plan, Random& random) {
  const int wanted = least_left_open(draft.cell_count());
  const int patience = 40 * draft.cell_count();
  Reasoner weak(draft, level_below(plan.level));
  if (weak.open_cells() >= wanted) return true;
  Reasoner strong(draft, plan.level, plan.most_shared);
  for (int idle = 0; weak.open_cells() < wanted; ++idle) {
    if (idle == patience) return false;
    if (!mover.nudge(any_cell(draft, weak, false, random))) continue;
    const int open = weak.open_cells();
    if (!strong.still_finishes()) {
      strong.undo();
      draft.undo();
    } else if (!weak.still_leaves(open)) {
      weak.undo();
      strong.undo();
      draft.undo();
    } else if (weak.open_cells() > open) {
      idle = 0;
    }
  }
  return true;
}

bool make_level(Draft& draft, const Plan& plan, Random& random) {
  Mover mover(draft, plan.prices, random);
  mover.cheapen();
  if (!make_solvable(draft, mover, plan, random)) return false;
  if (plan.level == Level::easy) return true;
  if (plan.level == Level::fiendish && draft.cell_count() <= small_grid_cells &&
      !defeat_short_what_ifs(draft, mover, plan, random))
    return false;
  return make_hard_enough(draft, mover, plan, random);
}

}  // namespace

std::optional<Puzzle> propose(const Request& request, Random& random) {
  const Plan plan = plan_for(request, random);
  const std::optional<Pattern> pattern = draw_pattern(request.rows - 1, request.cols - 1, plan.lengths, random);
  if (!pattern) return std::nullopt;
  Draft draft(*pattern, random);
  if (!make_level(draft, plan, random) || !steer(draft, plan, random)) return std::nullopt;
  return draft.puzzle();
}

}  // namespace cagepress::kinds::kakuro

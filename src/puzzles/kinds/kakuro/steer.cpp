#include "puzzles/kinds/kakuro/steer.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "puzzles/kinds/chance.hpp"
#include "puzzles/kinds/kakuro/moves.hpp"
#include "puzzles/kinds/kakuro/reasoner.hpp"
#include "puzzles/kinds/kakuro/rehearsal.hpp"
#include "puzzles/kinds/kakuro/sight.hpp"
#include "puzzles/logic/feel.hpp"
#include "puzzles/logic/solve.hpp"

namespace cagepress::kinds::kakuro {
namespace {

/// To a target, in hundredths of a point.
constexpr int near_enough = 12;

/// A draft's place against its plan.
struct Standing {
  int score = 0;
  int miss = 0;               ///< Of the plan's scores.
  int distance = 0;           ///< From its target.
  int faults = 0;             ///< How much else is wrong.
  std::vector<int> blamed{};  ///< Cells at which some of that lies.

  bool will_do() const { return faults == 0 && miss == 0; }
  bool has_arrived() const { return will_do() && distance <= near_enough; }
};

/// Notes how a draft falls short of being someone's first puzzle. May stop once it has more than `most_faults`.
void judge_as_first_puzzle(const Draft& draft, int most_faults, Standing& standing) {
  standing.blamed = lonely_moves(draft, most_faults);
  int forced = 0;
  for (int run = 0; run < draft.run_count(); ++run) {
    const auto cells = draft.cells_of(run);
    forced += static_cast<int>(is_forced(static_cast<int>(cells.size()), draft.total(run)));
    standing.blamed.insert(standing.blamed.end(), std::max(0, draft.total(run) - first_puzzle_largest_total), cells[0]);
  }
  const int wanted = (draft.run_count() * first_puzzle_forced_percent + 99) / 100;
  standing.faults += 3 * std::max(0, wanted - forced) + static_cast<int>(standing.blamed.size());
}

bool has_way_in(const Draft& draft) {
  if (tightest_crossing(draft) == 1) return true;
  const Puzzle puzzle = draft.puzzle();
  const logic::Grade grade = logic::grade(puzzle);
  return logic::has_way_in(puzzle, techniques_of(Kind::kakuro, grade.level),
                           longest_way_in(grade.level, grade.difficulty));
}

/// Anneals a draft towards its plan, with a rehearsal after each move that keeps it solvable.
class Helm {
 public:
  Helm(Draft& draft, const Plan& plan, bool needs_crossing, Random& random)
      : draft_(draft),
        plan_(plan),
        needs_crossing_(needs_crossing),
        random_(random),
        rehearsal_(draft, plan.level),
        heat_(300 / draft.cell_count()) {}

  bool steer() {
    if (!adopt_within(std::numeric_limits<int>::max())) return false;
    if (!now_->has_arrived()) edit();
    return now_->faults == 0 && (now_->miss == 0 || !plan_.insists);
  }

 private:
  void edit() {
    const int patience = 24 * std::min(draft_.cell_count(), 200);
    // The target is only a wish, and what-ifs are slow.
    int spare_moves = plan_.level <= Level::medium ? 500 : 45;
    Mover mover(draft_, plan_.prices, random_);
    Reasoner reasoner(draft_, plan_.level, plan_.most_shared);
    int least_cost = cost_of(*now_);
    for (int idle = 0; idle < patience && !now_->has_arrived(); ++idle) {
      if (now_->will_do() && spare_moves-- == 0) return;
      if (!mover.nudge(cell_to_change())) continue;
      if (!reasoner.still_finishes() || !adopt_within(cost_of(*now_) + tolerance(random_, heat_))) {
        reasoner.undo();
        draft_.undo();
        continue;
      }
      if (cost_of(*now_) < least_cost) {
        least_cost = cost_of(*now_);
        idle = 0;
      }
    }
  }

  /// In hundredths of a point of score.
  int cost_of(const Standing& standing) const { return standing.distance + cost_of_fault() * standing.faults; }
  int cost_of_fault() const { return 8 + heat_; }

  /// One that is to blame; or else, to lower the score, one that is solved late, and to raise it, one solved early.
  int cell_to_change() {
    if (!now_->blamed.empty() && random_.percent(now_->miss == 0 ? 90 : 30)) return random_.pick(now_->blamed);
    const bool lowers = now_->score > plan_.target.value_or(0) && !needs_crossing_;
    int cell = random_.below(draft_.cell_count());
    for (int rival = 0; rival < 2; ++rival) {
      const int other = random_.below(draft_.cell_count());
      if ((waves_[other] > waves_[cell]) == lowers) cell = other;
    }
    return cell;
  }

  /// Takes the draft as it now is, unless it has lost its level, costs more than this, or no longer will do.
  bool adopt_within(int most_cost) {
    const std::optional<Rehearsal::Result> result = rehearsal_.run();
    if (!result || result->left_open < least_left_open(draft_.cell_count())) return false;
    Standing next{.score = result->score, .miss = plan_.scores ? plan_.scores->miss(result->score) : 0};
    next.distance = plan_.target && !needs_crossing_ ? std::abs(next.score - *plan_.target) : next.miss;
    if (cost_of(next) > most_cost) return false;
    if (plan_.is_first_puzzle) judge_as_first_puzzle(draft_, (most_cost - next.distance) / cost_of_fault(), next);
    if (needs_crossing_) next.faults += 5 * (tightest_crossing(draft_) - 1);
    if (cost_of(next) > most_cost || (now_ && now_->will_do() && !next.will_do())) return false;
    now_ = std::move(next);
    waves_ = rehearsal_.waves();
    return true;
  }

  Draft& draft_;
  const Plan& plan_;
  bool needs_crossing_;
  Random& random_;
  Rehearsal rehearsal_;
  int heat_;  ///< One cell counts for less in a larger grid's score.
  std::optional<Standing> now_;
  std::vector<int> waves_;
};

}  // namespace

bool steer(Draft& draft, const Plan& plan, Random& random) {
  if (plan.scores && !Helm(draft, plan, false, random).steer()) return false;
  // Few drafts lack a way in. A crossing is the one that is quick to look for after each move.
  return !plan.needs_way_in || has_way_in(draft) || Helm(draft, plan, true, random).steer();
}

}  // namespace cagepress::kinds::kakuro

#include "puzzles/kinds/square/judge.hpp"

#include <algorithm>

#include "puzzles/kinds/square/clue_doubt.hpp"
#include "puzzles/logic/feel.hpp"
#include "puzzles/logic/solve.hpp"

namespace cagepress::kinds::square {
namespace {

/// Where some techniques stop.
struct Stall {
  WideCells open{};
  int doubt = 0;
  Candidates candidates{};  ///< Only those of the first 9×9 cells: rare techniques are not taught on larger grids.
};

logic::Solver& warm_solver() {
  thread_local logic::Solver solver;
  return solver;
}

/// One puzzle under one set of techniques after another. A set that includes the last carries on from it.
class Trials {
 public:
  explicit Trials(const Puzzle& puzzle) : puzzle_(puzzle), solver_(warm_solver()) {
    solver_.load(puzzle);
    blanks_ = solver_.open_cells();
  }

  Stall run(Repertoire allowed) {
    if ((used_ & allowed) != used_) solver_.load(puzzle_);
    used_ = allowed;
    solver_.run(allowed);
    Stall stall{.open = solver_.wide_open()};
    for (const Cell cell : stall.open) {
      const Digits digits = solver_.candidates(cell);
      if (cell < most_cells) stall.candidates[cell] = digits;
      stall.doubt += doubt_of[digits.size()];
    }
    return stall;
  }

  /// How many more cells the obstacle should have left open.
  int shortfall(const Obstacle& obstacle, const Stall& stall) const {
    return std::max(0, (blanks_ * obstacle.open_percent + 99) / 100 - stall.open.size());
  }

  bool hold(const std::vector<Obstacle>& obstacles) {
    return std::ranges::all_of(obstacles, [&](const Obstacle& one) { return shortfall(one, run(one.allowed)) == 0; });
  }

 private:
  const Puzzle& puzzle_;
  logic::Solver& solver_;
  Repertoire used_{TechniqueSet{}, TechniqueSet::all()};
  int blanks_;
};

/// Any puzzle in which a rare technique has no move costs more than this, and nearly any in which it has, less.
constexpr int cost_of_no_move = 4000;

/// A rare technique's move must place a digit, and then free the whole grid. Counting only the doubt that is left would
/// lead to small dead ends in which its move is of no use; only a pattern that is held is safe from that.
int cost_of_move(const Aim& aim, const Stall& without, const Stall& with) {
  const int share = 3000 * with.doubt / without.doubt;
  return (aim.is_held ? 2 * (share + with.doubt) / 5 : share) + (with.open == without.open ? 500 : 0);
}

}  // namespace

std::optional<Distance> Judge::measure(const Puzzle& puzzle, const Fill& fill, int limit) const {
  constexpr int cost_of_short_cell = 16;
  constexpr int cost_of_no_gain = 100;
  constexpr int cost_of_no_way_in = 150;
  constexpr int cost_of_stray = 48;
  int cost = 0;
  Trials trials(puzzle);
  Stall last;
  for (const Obstacle& obstacle : aim_.obstacles) {
    last = trials.run(obstacle.allowed);
    cost += cost_of_short_cell * trials.shortfall(obstacle, last);
    if (cost > limit) return std::nullopt;
  }
  const Stall end = trials.run(aim_.finishes);
  if (!aim_.rare) {
    cost += end.doubt + (aim_.obstacles.empty() || end.doubt < last.doubt ? 0 : cost_of_no_gain);
  } else if (end.doubt < last.doubt) {
    cost += cost_of_move(aim_, last, end);
    // A puzzle without a way in is thrown away, and one of these takes too long to find for that.
    const bool may_lack_way = cost <= limit && !puzzle.cages.empty();
    if (may_lack_way && !logic::has_way_in(puzzle, aim_.finishes, longest_way_in(aim_.level, top_difficulty)))
      cost += cost_of_no_way_in;
  } else {
    cost += cost_of_no_move + end.doubt / 16;
    if (cost > limit) return std::nullopt;
    cost += cost_of_stray * candidates_from_pattern(*aim_.rare, fill.geometry(), last.candidates, fill);
  }
  if (cost > limit) return std::nullopt;
  return Distance{cost, end.open};
}

std::optional<WideCells> Judge::open_if_hard_enough(const Puzzle& puzzle) const {
  Trials trials(puzzle);
  return trials.hold(aim_.obstacles) ? std::optional(trials.run(aim_.finishes).open) : std::nullopt;
}

bool Judge::rare_has_move(const Puzzle& puzzle) const {
  Trials trials(puzzle);
  const int without = trials.run(aim_.obstacles.back().allowed).doubt;
  return trials.run(aim_.finishes).doubt < without;
}

bool Judge::is_hard_enough(const Puzzle& puzzle) const {
  return aim_.obstacles.empty() || Trials(puzzle).hold(aim_.obstacles);
}

std::optional<Miss> Judge::miss(const Puzzle& puzzle, int limit) const {
  constexpr int cost_of_step = 15;
  constexpr int cost_of_missing_move = 5;
  // Smaller grids have a way in of their own accord, and too few puzzles to be fussy about its sort.
  constexpr int least_side_to_lead_in = 5;
  Miss miss;
  // Most puzzles that are allowed a long way in have one by chance, so only a short one is worth steering for.
  const int longest = longest_way_in(aim_.level, aim_.difficulties ? aim_.difficulties->least : top_difficulty);
  if (longest == short_way_in && puzzle.rows >= least_side_to_lead_in)
    miss.feel = cost_of_step * (logic::plain_way_in(puzzle, aim_.finishes) - longest);
  if (miss.cost() > limit) return std::nullopt;
  const TechniqueSet techniques = techniques_of(family_of(puzzle), aim_.level);
  // Where there is nothing more to ask, the score's own solve tells whether the puzzle is finished.
  const bool asks_more = aim_.finishes != techniques || !aim_.difficulties;
  if (asks_more ? open_if_hard_enough(puzzle) != WideCells{} : !is_hard_enough(puzzle)) return std::nullopt;
  if (const std::optional<Difficulties> wanted = aim_.difficulties) {
    const std::optional<int> score = logic::score_with(puzzle, techniques);
    if (!score) return std::nullopt;
    const Scores scores = scores_of(family_of(puzzle), size_of(puzzle), *wanted);
    miss.score = *score - std::clamp(*score, scores.least, scores.most);
  }
  if (aim_.moves_in_sight > 0 && miss.cost() <= limit)
    miss.feel += cost_of_missing_move * logic::shortage_of_moves(puzzle, aim_.moves_in_sight);
  return miss.cost() <= limit ? std::optional(miss) : std::nullopt;
}

bool is_finished_by(const Puzzle& puzzle, Repertoire allowed) {
  warm_solver().load(puzzle);
  return warm_solver().run(allowed) == Outcome::finished;
}

int doubt_after(const Puzzle& puzzle, TechniqueSet techniques) { return Trials(puzzle).run(techniques).doubt; }

}  // namespace cagepress::kinds::square

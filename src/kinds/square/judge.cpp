#include "kinds/square/judge.hpp"

#include <algorithm>

#include "kinds/square/knob.hpp"
#include "kinds/square/looseness.hpp"

namespace cagepress::kinds::square {
long evaluations = 0, fired = 0;
namespace {

logic::Solver& warm_solver() {
  thread_local logic::Solver solver;
  return solver;
}

}  // namespace

Judge::Stall Judge::run(const Puzzle& puzzle, logic::TechniqueSet techniques) {
  logic::Solver& solver = warm_solver();
  if (!techniques.covers(used_)) solver.load(puzzle);
  used_ = techniques;
  Stall stall;
  if (solver.run(techniques) == logic::Outcome::finished) return stall;
  const Grid placed = solver.grid();
  for (Cell cell = 0; cell < cell_count(puzzle); ++cell) {
    if (placed[cell] != 0) continue;
    stall.open.add(cell);
    stall.candidates[cell] = solver.candidates(cell);
    stall.doubt += doubt_of[stall.candidates[cell].size()];
  }
  return stall;
}

std::optional<Cells> Judge::open_if_felt(const Puzzle& puzzle) {
  ++evaluations;
  warm_solver().load(puzzle);
  used_ = {};
  const int blanks = warm_solver().open_cells();
  for (const Obstacle& obstacle : aim_.obstacles) {
    if (100 * run(puzzle, obstacle.techniques).open.size() < blanks * obstacle.open_percent) return std::nullopt;
  }
  return run(puzzle, aim_.finishes).open;
}

std::optional<Distance> Judge::measure(const Puzzle& puzzle, const Fill& fill, int limit) {
  ++evaluations;
  warm_solver().load(puzzle);
  used_ = {};
  const int blanks = warm_solver().open_cells();
  const int per_cell = KNOB("LAMBDA", 16);
  int cost = 0;
  Stall last;
  int wanted = 0;
  for (const Obstacle& obstacle : aim_.obstacles) {
    wanted = (blanks * obstacle.open_percent + 99) / 100;
    last = run(puzzle, obstacle.techniques);
    cost += per_cell * std::max(0, wanted - last.open.size());
    if (cost > limit) return std::nullopt;
  }
  const Stall end = run(puzzle, aim_.finishes);
  const bool fires = wanted == 0 || last.doubt > end.doubt;
  if (fires) {
    cost += end.doubt;
  } else if (aim_.taught && logic::rung(*aim_.taught) >= KNOB("RARE", 7)) {
    cost = cost * KNOB("PRELAMBDA", 1) + KNOB("BIG", 4000) + end.doubt * KNOB("PREDOUBT", 0) / 16 +
           KNOB("NEAR", 48) * candidates_from_pattern(*aim_.taught, logic::geometry_of(puzzle), last.candidates, fill);
  } else {
    cost += end.doubt + KNOB("FIRES", 100);
  }
  if (KNOB("DBG", 0) && cost <= limit)
    fprintf(stderr, "%s%d/%d:%d ", fires ? "F" : "", last.open.size(), end.open.size(),
            fires ? 0 : candidates_from_pattern(*aim_.taught, logic::geometry_of(puzzle), last.candidates, fill));
  if (cost > limit) return std::nullopt;
  return Distance{cost, end.open};
}

}  // namespace cagepress::kinds::square

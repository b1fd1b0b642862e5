#include "kinds/square/judge.hpp"

#include <algorithm>

#include "kinds/square/knob.hpp"

namespace cagepress::kinds::square {
long evaluations = 0;
namespace {

/// 1 + log2 of a cell's candidates, in sixteenths.
constexpr std::array doubt_of{0, 16, 32, 41, 48, 53, 57, 61, 64, 67};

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
    stall.doubt += doubt_of[solver.candidates(cell).size()];
  }
  return stall;
}

std::optional<Distance> Judge::measure(const Puzzle& puzzle, int limit) {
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
  cost += end.doubt;
  if (wanted > 0 && last.doubt <= end.doubt) cost += KNOB("FIRES", 100);
  if (cost > limit) return std::nullopt;
  return Distance{cost, end.open};
}

}  // namespace cagepress::kinds::square

#include "output/web/deductions.hpp"

#include "base/stop.hpp"
#include "puzzles/logic/ladder.hpp"
#include "puzzles/logic/slice.hpp"

namespace cagepress::web {
namespace {

/// Sets up small positions on a puzzle's opening board, and asks one technique what it sees in each.
class Rehearsal {
 public:
  Rehearsal(const Verified& verified, std::vector<Step>& steps)
      : solution_(verified.solution()), board_(verified.puzzle()), opening_(board_.time()), steps_(steps) {}

  void read_cages() {
    for (int cage = 0; cage < board_.cage_count(); ++cage) {
      for (const Cell last : board_.cage(cage).cells) {
        if (!board_.is_open(last)) continue;
        for (const Cell cell : board_.cage(cage).cells) {
          if (cell != last && board_.is_open(cell)) board_.place(cell, solution_[cell]);
        }
        keep(Technique::combinations, [&](const Step& step) { return step.cages == std::vector{cage}; });
      }
    }
  }

  void read_signs() {
    const std::vector<Sign>& signs = board_.puzzle().signs;
    if (!signs.empty()) keep(Technique::sign, [](const Step&) { return true; });
    for (int sign = 0; sign < std::ssize(signs); ++sign) {
      for (const Cell filled : {signs[sign].smaller, signs[sign].larger}) {
        if (!board_.is_open(filled)) continue;
        board_.place(filled, solution_[filled]);
        keep(Technique::sign, [&](const Step& step) {
          return step.signs == std::vector{sign} && std::get<Order>(step.facts).cell != filled;
        });
      }
    }
  }

  void find_hidden_singles() {
    const Puzzle& puzzle = board_.puzzle();
    for (const House house : houses_of(puzzle)) {
      const std::vector<Cell>& cells = cells_of(puzzle, house);
      for (const Cell home : cells) {
        if (!board_.is_open(home)) continue;
        for (const Cell cell : cells) {
          if (cell != home) board_.remove(cell, Digits::of(solution_[home]));
        }
        keep(Technique::hidden_single,
             [&](const Step& step) { return step.place->cell == home && step.houses == std::vector{house}; });
      }
    }
  }

  void find_naked_singles() {
    for (const Cell cell : white_cells(board_.puzzle())) {
      if (!board_.is_open(cell)) continue;
      board_.remove(cell, board_.all_digits() - Digits::of(solution_[cell]));
      keep(Technique::naked_single, [&](const Step& step) { return step.place->cell == cell; });
    }
  }

 private:
  /// Keeps the step that the position was set up for, and goes back to the opening.
  template <class Wanted>
  void keep(Technique technique, Wanted wanted) {
    stop_if_asked();
    logic::Findings findings(true);
    findings.budget = logic::work_budget;
    logic::Ladder ladder;
    ladder.allow(TechniqueSet{technique});
    // A position that needed no setting up is the opening itself, all of which is then new.
    ladder.reset(board_.time() == opening_ ? 0 : opening_);
    ladder.look(board_, findings);
    for (Step& step : findings.steps()) {
      if (wanted(step)) steps_.push_back(std::move(step));
    }
    board_.undo(opening_);
  }

  const Grid& solution_;
  logic::Board board_;
  int opening_;
  std::vector<Step>& steps_;
};

}  // namespace

std::vector<Step> deductions(const Verified& verified, const words::Schooling& schooling) {
  const Puzzle& puzzle = verified.puzzle();
  const Repertoire allowed = words::repertoire_for(verified, schooling);
  Trace solve = allowed == Repertoire(techniques_of(family_of(puzzle), verified.level()))
                    ? logic::walkthrough(puzzle, verified.level())
                    : logic::prune(puzzle, logic::solve(puzzle, allowed));
  std::vector<Step> steps;
  Rehearsal rehearsal(verified, steps);
  rehearsal.read_cages();
  rehearsal.read_signs();
  for (Step& step : solve.steps) {
    const bool single = step.technique == Technique::naked_single || step.technique == Technique::hidden_single;
    if (!single) steps.push_back(std::move(step));
  }
  if (allowed.techniques.has(Technique::hidden_single)) rehearsal.find_hidden_singles();
  rehearsal.find_naked_singles();
  return steps;
}

}  // namespace cagepress::web

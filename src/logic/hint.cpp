#include <algorithm>

#include "logic/history.hpp"
#include "logic/ladder.hpp"
#include "logic/slice.hpp"

namespace cagepress::logic {
namespace {

std::optional<Cell> first_mistake(const Puzzle& puzzle, const Grid& entries, const Grid& solution) {
  const auto is_empty = [](Digit digit) { return digit == 0; };
  if (std::all_of(entries.begin(), entries.end(), is_empty)) return std::nullopt;
  Solver solver(puzzle);
  // Clues that contradict themselves rule out every digit, through no fault of the player's.
  if (solution.empty() && solver.run(techniques_of(puzzle.kind)) == Outcome::contradiction) return std::nullopt;
  Board board(puzzle);
  for (Cell cell = 0; cell < cell_count(puzzle) && cell < std::ssize(entries); ++cell) {
    const Digit digit = entries[cell];
    if (digit == 0) continue;
    const bool possible = digit <= top_digit(puzzle) && board.at(cell).has(digit) &&
                          (solution.empty() ? solver.candidates(cell).has(digit) : solution[cell] == digit);
    if (!possible) return cell;
    if (board.is_open(cell)) board.place(cell, digit);
  }
  return std::nullopt;
}

/// A placement that could be made after the first `time` eliminations.
struct Offer {
  Step step;
  int time;
};

/// Fewest steps first, counting each link of a what-if; then the easiest.
std::pair<int, int> length_of(const std::vector<Step>& steps) {
  std::pair<int, int> length;
  for (const Step& step : steps) {
    const auto* what_if = std::get_if<WhatIf>(&step.facts);
    length.first += 1 + (what_if != nullptr ? static_cast<int>(what_if->chain.size()) : 0);
    length.second += difficulty(step);
  }
  return length;
}

/// Makes eliminations and collects the placements that they allow, making none of those. Once there is one, it goes
/// on only with the techniques that it has needed and those of the first rungs, which may give a shorter way.
Outcome collect_offers(Board& board, TechniqueSet techniques, std::vector<Step>& eliminations,
                       std::vector<Offer>& offers) {
  constexpr int always_worth_a_look = 4;
  Findings findings(true);
  findings.budget = work_budget;
  Ladder ladder;
  ladder.allow(techniques);
  int highest = always_worth_a_look;
  while (true) {
    findings.clear();
    const int found_at = ladder.look(board, findings, offers.empty() ? top_rung : std::min(highest, last_plain_rung));
    if (findings.contradicted()) return Outcome::contradiction;
    if (findings.work > findings.budget) return Outcome::out_of_budget;
    if (found_at == 0) return Outcome::stalled;
    highest = std::max(highest, found_at);
    for (Step& step : findings.steps()) {
      if (step.place) {
        offers.push_back({std::move(step), static_cast<int>(eliminations.size())});
      } else if (make_step(step, board)) {
        eliminations.push_back(std::move(step));
      }
    }
    // Nothing is shorter than a digit that can be placed at once.
    if (!offers.empty() && offers.front().time == 0) return Outcome::stalled;
  }
}

/// The techniques of the puzzle's own level, so that a hint uses nothing that its reader was not promised.
TechniqueSet techniques_for_hints(const Puzzle& puzzle) {
  Solver solver(puzzle);
  for (const Level level : levels_of(puzzle.kind)) {
    const TechniqueSet techniques = techniques_of(puzzle.kind, level);
    if (techniques.has(Technique::long_what_if) || solver.run(techniques) == Outcome::finished) return techniques;
  }
  return techniques_of(puzzle.kind);
}

}  // namespace

Hint hint(const Puzzle& puzzle, const Grid& entries, const Grid& solution) {
  const Board start(puzzle, entries);
  Hint hint{.mistake = first_mistake(puzzle, entries, solution)};
  Trace& trace = hint.trace;
  trace.start = trace.end = start.position().placed;
  if (hint.mistake) return hint;
  if (const std::optional<Outcome> outcome = Ladder::settled(start)) {
    trace.outcome = *outcome;
    return hint;
  }

  std::vector<Step> eliminations;
  std::vector<Offer> offers;
  for (const TechniqueSet techniques : {techniques_for_hints(puzzle), techniques_of(puzzle.kind)}) {
    Board board = start;
    eliminations.clear();
    trace.outcome = collect_offers(board, techniques, eliminations, offers);
    if (trace.outcome == Outcome::contradiction) return hint;
    if (!offers.empty() || techniques == techniques_of(puzzle.kind)) break;
  }

  History history(start, eliminations);
  for (const Offer& offer : offers) {
    std::vector<Step> steps = history.reasons_for(offer.step, offer.time, 0).steps;
    if (trace.steps.empty() || length_of(steps) < length_of(trace.steps)) trace.steps = std::move(steps);
  }
  for (const Step& step : trace.steps) {
    if (step.place) trace.end[step.place->cell] = static_cast<std::uint8_t>(step.place->digit);
  }
  return hint;
}

}  // namespace cagepress::logic

#pragma once

#include "puzzles/kinds/square/clue_doubt.hpp"
#include "puzzles/kinds/square/refine.hpp"

namespace cagepress::kinds::square {

inline int idle_tunings_allowed(const Request& request, int cells) {
  // Hardly a change to such a Sudoku keeps both its one answer and its level, and a fresh one is soon dug.
  const bool is_brittle = request.family() == Family(Kind::sudoku) && request.rows == largest_side &&
                          request.level == Level::hard && !request.teach;
  // A difficulty is a promise, as is the first level's way in. Another level's usual score is only a leaning.
  return request.difficulty != 0 || request.level == Level::easy ? (is_brittle ? 3 : 20) * cells : 480;
}

/// Takes a draft that meets its level, and changes it within the level until it also has the score, the way in and the
/// choice of moves that are aimed at. If the changes stop helping, this gives the nearest that it came.
template <Draft Type>
Puzzle tune(Type draft, const Request& request, Random& random) {
  const Judge judge(aim_of(request));
  Puzzle puzzle = draft.fill().blank();
  const int cells = cell_count(puzzle);
  const int most_idle = idle_tunings_allowed(request, cells);
  constexpr int cost_of_solving = 3;  // Beside that of a change that is refused unsolved.
  constexpr int half_life = 4;

  draft.write(puzzle);
  if ((!judge.aim().difficulties && request.level != Level::easy) || is_left_alone(request, random)) return puzzle;
  Puzzle nearest = puzzle;
  Miss miss = judge.miss(puzzle, std::numeric_limits<int>::max()).value_or(Miss{});
  int doubt = clue_doubt(puzzle);
  for (int idle = 0, lowest = miss.cost(); miss.cost() > 0 && idle < most_idle; ++idle) {
    stop_if_asked();
    Type next = draft;
    if (!next.change(random.below(cells), random) || !next.flaws().empty()) continue;
    next.write(puzzle);
    // It nearly always takes tighter clues to make a puzzle easier, and looser ones to make it harder.
    const int next_doubt = clue_doubt(puzzle);
    const bool is_too_hard = miss.feel > 0 || miss.score > 0;
    if (doubt != 0 && (is_too_hard ? next_doubt >= doubt : next_doubt <= doubt) && random.percent(95)) continue;
    idle += cost_of_solving;
    // Once the score is right, most changes can be refused by their way in, which is far quicker to tell.
    const int slack = miss.score == 0 && random.percent(90) ? -1 : tolerance(random, half_life);
    const std::optional<Miss> measured = judge.miss(puzzle, miss.cost() + slack);
    if (!measured) continue;
    draft = next;
    doubt = next_doubt;
    miss = *measured;
    if (miss.cost() >= lowest) continue;
    nearest = puzzle;
    lowest = miss.cost();
    idle = 0;
  }
  return nearest;
}

}  // namespace cagepress::kinds::square

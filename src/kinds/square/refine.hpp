#pragma once

#include <concepts>
#include <limits>
#include <optional>

#include "kinds/kakuro/chance.hpp"
#include "kinds/square/judge.hpp"
#include "kinds/square/knob.hpp"

namespace cagepress::kinds::square {

extern long fired;
/// An answer with clues that fit it, cheap to copy.
template <class Type>
concept Draft = requires(Type draft, Cell cell, Random& random, Puzzle& puzzle) {
  /// A small random change at or near a cell. After `false` the draft is fit only to be thrown away.
  { draft.change(cell, random) } -> std::same_as<bool>;
  /// What its looks cost, in the units of `Distance`.
  { draft.blemish() } -> std::same_as<int>;
  /// Where it breaks a promise about its shape.
  { draft.flaws() } -> std::same_as<Cells>;
  { draft.fill() } -> std::same_as<const Fill&>;
  draft.write(puzzle);
};

/// Changes a draft where the solver is stuck, keeping most changes that help and a few that do not, until it meets
/// the request. Sound techniques finish the result, so it has one answer.
template <Draft Type>
std::optional<Puzzle> refine(Type draft, const Request& request, Random& random) {
  Puzzle puzzle = blank_puzzle(request.kind, request.rows, request.cols);
  const int cells = cell_count(puzzle);
  Judge judge(aim_of(request));
  draft.write(puzzle);
  Distance distance = judge.measure(puzzle, draft.fill(), std::numeric_limits<int>::max()).value_or(Distance{});
  int lowest = distance.cost + draft.blemish();
  for (int idle = 0; distance.cost > 0 || !draft.flaws().empty(); ++idle) {
    if (idle >= (distance.cost > 3900 ? KNOB("PREIDLE", 8) : KNOB("IDLE", 8)) * cells) {
      if (KNOB("DBG", 0)) fprintf(stderr, "FAIL\n");
      return std::nullopt;
    }
    const Cells trouble = distance.open.empty() ? draft.flaws() : distance.open;
    const bool anywhere = trouble.empty() || random.percent(request.kind == Kind::sudoku ? KNOB("SANY", 30) : 5);
    const Cell cell = anywhere ? random.below(cells) : any_of(trouble, random);
    Type next = draft;
    if (!next.change(cell, random)) continue;
    const int limit = distance.cost + draft.blemish() +
                      kakuro::tolerance(random, distance.cost > 3900 ? KNOB("PREHEAT", 30) : KNOB("HEAT", 16)) -
                      next.blemish();
    if (limit < 0) continue;
    next.write(puzzle);
    const std::optional<Distance> measured = judge.measure(puzzle, next.fill(), limit);
    if (!measured) continue;
    draft = next;
    distance = *measured;
    if (distance.cost + draft.blemish() >= lowest) continue;
    if (lowest > 3900 && distance.cost < 3900) ++fired;
    lowest = distance.cost + draft.blemish();
    idle = 0;
  }
  return puzzle;
}

}  // namespace cagepress::kinds::square

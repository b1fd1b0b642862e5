#pragma once

#include <concepts>
#include <limits>
#include <optional>

#include "base/stop.hpp"
#include "puzzles/kinds/chance.hpp"
#include "puzzles/kinds/square/judge.hpp"

namespace cagepress::kinds::square {

/// An answer with clues that fit it, cheap to copy.
/// - `change` makes a small random change at or near a cell. After `false`, the draft is fit only to be thrown away.
/// - `blemish` is what its looks cost, in the units of `Distance`.
/// - `flaws` is where it breaks a promise about its shape.
/// - `write` sets the clues of a puzzle that began as its fill's blank.
template <class Type>
concept Draft = requires(Type draft, Cell cell, Random& random, Puzzle& puzzle) {
  { draft.change(cell, random) } -> std::same_as<bool>;
  { draft.blemish() } -> std::same_as<int>;
  { draft.flaws() } -> std::same_as<Cells>;
  { draft.fill() } -> std::same_as<const Fill&>;
  draft.write(puzzle);
};

/// How many changes in a row may fail to bring a draft nearer before a fresh one is the better bet.
inline int idle_changes_allowed(const Request& request, const Aim& aim) {
  const int cells = request.rows * request.cols;
  if (aim.rare) return (aim.is_planted ? 5 : 12) * cells;
  // These either find a way in soon or flounder, and each of their solves is costly, so waiting longer makes a tail.
  if (request.level == Level::fiendish && has_only_pairs(request)) return cells / 2;
  if (request.level >= traits_of(request.kind).tuning.soon_dropped) return 160;
  // A small Futoshiki is no likelier to turn `hard` for being new, and its first clues cost as much as fifty changes.
  if (has_signs(request.kind) && request.level == Level::hard && request.rows == 5) return 32 * cells;
  return 8 * cells;
}

/// Changes a draft where the solver is stuck, keeping most changes that help and a few that do not, until it meets
/// the judge's aim. Sound techniques finish the result, so it has one answer.
template <Draft Type>
std::optional<Type> refine(Type draft, const Request& request, const Judge& judge, Random& random) {
  Puzzle puzzle = draft.fill().blank();
  const int cells = cell_count(puzzle);
  const Traits::Tuning& tuning = traits_of(request.kind).tuning;
  // A warmer search sooner crosses the wide stretches around an aim that is seldom hit.
  const bool is_seldom_hit = judge.aim().rare ? !judge.aim().is_held : request.level == tuning.seldom_hit;
  const int half_life = is_seldom_hit ? 40 : 16;
  const int most_idle = idle_changes_allowed(request, judge.aim());

  draft.write(puzzle);
  Distance distance = judge.measure(puzzle, draft.fill(), std::numeric_limits<int>::max()).value_or(Distance{});
  int lowest = distance.cost + draft.blemish();
  for (int idle = 0; distance.cost > 0 || !draft.flaws().empty(); ++idle) {
    if (idle == most_idle) return std::nullopt;
    stop_if_asked();
    const WideCells trouble = distance.open.empty() ? WideCells(draft.flaws()) : distance.open;
    const bool anywhere = trouble.empty() || random.percent(tuning.percent_anywhere);
    const Cell cell = anywhere ? random.below(cells) : any_of(trouble, random);
    Type next = draft;
    if (!next.change(cell, random)) continue;
    const int limit = distance.cost + draft.blemish() + tolerance(random, half_life) - next.blemish();
    if (limit < 0) continue;
    next.write(puzzle);
    const std::optional<Distance> measured = judge.measure(puzzle, next.fill(), limit);
    if (!measured) continue;
    draft = next;
    distance = *measured;
    if (distance.cost + draft.blemish() >= lowest) continue;
    lowest = distance.cost + draft.blemish();
    idle = 0;
  }
  return draft;
}

/// To the request's level and lesson.
template <Draft Type>
std::optional<Type> refine(Type draft, const Request& request, Random& random) {
  return refine(std::move(draft), request, Judge(aim_of_draft(request)), random);
}

}  // namespace cagepress::kinds::square

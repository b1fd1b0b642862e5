#pragma once

#include "puzzles/kinds/square/refine.hpp"
#include "puzzles/logic/feel.hpp"
#include "puzzles/search/count.hpp"

namespace cagepress::kinds::square {

/// One try at a puzzle that teaches a long or a deep what-if. Shorter ones finish nearly every draft that has one
/// answer, and fail slowly on all the others, so `refine` would have no slope to follow. This keeps one answer and a
/// way in, and makes changes after which the plain techniques, and then the short what-ifs, leave more doubt. The
/// cheapest test comes first.
template <Draft Type>
std::optional<Type> climb_to_what_if(Type fresh, const Request& request, Random& random) {
  constexpr int half_life = 30;
  constexpr int most_guesses = 3000;
  const Judge judge(aim_of(request));
  const TechniqueSet with_short = techniques_up_to(request.family(), Technique::short_what_if);
  const TechniqueSet plain = with_short.without(Technique::short_what_if);
  std::optional<Type> draft = refine(std::move(fresh), request, Judge({.finishes = with_short}), random);
  if (!draft) return std::nullopt;

  Puzzle puzzle = draft->fill().blank();
  const int cells = cell_count(puzzle);
  int after_plain = 0;
  int after_short = 0;
  for (int idle = 0, highest = 0; idle < 20 * cells; ++idle) {
    stop_if_asked();
    Type next = *draft;
    if (!next.change(random.below(cells), random) || !next.flaws().empty()) continue;
    next.write(puzzle);
    const int next_plain = doubt_after(puzzle, plain);
    if (next_plain - next.blemish() + tolerance(random, half_life) < after_plain - draft->blemish()) continue;
    if (!logic::has_way_in(puzzle, plain, longest_way_in(request.level, top_difficulty))) continue;
    if (next_plain > 0 && search::count(puzzle, most_guesses).verdict != Verdict::unique) continue;
    const int next_short = next_plain > 0 ? doubt_after(puzzle, with_short) : 0;
    if (next_short + tolerance(random, half_life) < after_short) continue;
    if (next_short > 0 && next_short != after_short) {
      const std::optional<WideCells> open = judge.open_if_hard_enough(puzzle);
      if (open == WideCells{}) return next;
      if (open) continue;
    }
    draft = next;
    after_plain = next_plain;
    after_short = next_short;
    if (after_plain + after_short > highest) idle = 0;
    highest = std::max(highest, after_plain + after_short);
  }
  return std::nullopt;
}

}  // namespace cagepress::kinds::square

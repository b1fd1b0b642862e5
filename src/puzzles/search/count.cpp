#include "puzzles/search/count.hpp"

#include "puzzles/model/houses.hpp"
#include "puzzles/search/bands.hpp"
#include "puzzles/search/kakuro/learner.hpp"
#include "puzzles/search/square/explorer.hpp"
#include "puzzles/search/tally.hpp"

namespace cagepress::search {

void find_answers(const Puzzle& puzzle, Tally& tally) {
  const bool is_classic = !has_cages(puzzle.kind) && house_layout(puzzle) == classic_layout;
  if (has_runs(puzzle.kind)) {
    search_kakuro(puzzle, tally);
  } else if (!is_classic || !search_bands(puzzle, tally)) {
    search_square(puzzle, tally);
  }
}

Count count(const Puzzle& puzzle, std::int64_t budget) {
  Tally tally(budget, 2);
  find_answers(puzzle, tally);
  if (tally.exhausted()) return {.nodes = tally.nodes()};
  const Verdict verdict = tally.found() == 0 ? Verdict::none : tally.found() == 1 ? Verdict::unique : Verdict::multiple;
  return {verdict, tally.take_answers(), tally.nodes()};
}

}  // namespace cagepress::search

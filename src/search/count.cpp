#include "search/count.hpp"

#include "search/bands.hpp"
#include "search/kakuro/learner.hpp"
#include "search/square/explorer.hpp"
#include "search/tally.hpp"

namespace cagepress::search {

Count count(const Puzzle& puzzle, std::int64_t budget) {
  constexpr std::int64_t guesses_on_bands = 2000;
  const bool is_classic = puzzle.kind == Kind::sudoku && puzzle.box_rows == 3 && puzzle.box_cols == 3;
  Tally tally(budget);
  if (puzzle.kind == Kind::kakuro) {
    search_kakuro(puzzle, tally);
  } else if (!is_classic || !search_bands(puzzle, tally, guesses_on_bands)) {
    search_square(puzzle, tally);
  }
  return std::move(tally).finish();
}

}  // namespace cagepress::search

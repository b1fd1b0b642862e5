#include "search/count.hpp"

#include "search/kakuro/learner.hpp"
#include "search/square/explorer.hpp"
#include "search/tally.hpp"

namespace cagepress::search {

Count count(const Puzzle& puzzle, std::int64_t budget) {
  Tally tally(budget);
  if (puzzle.kind == Kind::kakuro) {
    search_kakuro(puzzle, tally);
  } else {
    search_square(puzzle, tally);
  }
  return std::move(tally).finish();
}

}  // namespace cagepress::search

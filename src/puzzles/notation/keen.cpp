#include <fmt/format.h>

#include "puzzles/model/rules.hpp"
#include "puzzles/notation/decode.hpp"
#include "puzzles/notation/lines.hpp"
#include "puzzles/notation/tatham.hpp"

namespace cagepress::notation {
namespace {

// In the order of Operation.
constexpr std::string_view keen_letters = "asmd";

Cage take_keen_clue(std::string_view& clues, std::vector<Cell> cells) {
  const std::string_view typed = clues;
  const std::size_t operation = keen_letters.find(clues.front());
  clues.remove_prefix(1);
  const std::int64_t target = take_number(clues).value_or(0);
  if (operation == std::string_view::npos || target == 0) {
    throw Refusal(fmt::format("{} is not a Keen clue", excerpt(typed)), "a clue is a, s, m or d, and then its total");
  }
  Cage cage{static_cast<Operation>(operation), target, std::move(cells)};
  const bool any_size = cage.operation == Operation::add || cage.operation == Operation::multiply;
  if (cage.cells.size() == 1 && any_size) cage.operation = Operation::equal;
  return cage;
}

}  // namespace

Puzzle read_keen(std::string_view parameters, std::string_view description) {
  const std::int64_t side = take_number(parameters).value_or(0);
  Puzzle puzzle = sized_puzzle(Kind::calcudoku, side, side);
  if (take(parameters, "d") && !parameters.empty()) parameters.remove_prefix(1);
  take(parameters, "m");
  if (!parameters.empty()) throw Refusal(fmt::format("{} is not a setting of Keen", excerpt(parameters)));

  const std::size_t comma = description.find(',');
  std::string_view clues = description.substr(comma + 1);
  for (std::vector<Cell>& cells : decode_walls(description.substr(0, comma), puzzle.rows, Game::keen)) {
    if (clues.empty()) throw Refusal("this Keen ID has fewer clues than cages", "copy the whole ID again");
    puzzle.cages.push_back(take_keen_clue(clues, std::move(cells)));
  }
  if (!clues.empty()) throw Refusal("this Keen ID has more clues than cages");
  return puzzle;
}

std::string keen_id(const Puzzle& puzzle) {
  if (!has_operations(puzzle.kind)) throw Refusal("it is not a Calcudoku");
  if (puzzle.rows < 3) throw Refusal("it is smaller than 3×3");
  if (!puzzle.givens.empty()) throw Refusal("it has givens");
  std::string id = fmt::format("{}:{},", puzzle.rows, encode_walls(puzzle, Game::keen));
  const std::vector<int> cage_at = cage_map(puzzle);
  for (const std::vector<Cell>& region : walled_regions(puzzle)) {
    const Cage& cage = puzzle.cages[cage_at[region.front()]];
    const Operation operation = region.size() == 1 ? Operation::add : cage.operation;
    const std::string at = cell_name(puzzle, region.front());
    if (operation == Operation::hidden) throw Refusal(fmt::format("the cage at {} hides its operation", at));
    // The game keeps a clue's operation in the bits above these.
    if (cage.target >= 1 << 29) throw Refusal(fmt::format("the total at {} is too large", at));
    id += keen_letters[static_cast<int>(operation)] + std::to_string(cage.target);
  }
  return id;
}

}  // namespace cagepress::notation

#include "puzzles/notation/kakuro_squares.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "puzzles/model/rules.hpp"
#include "puzzles/notation/decode.hpp"

namespace cagepress::notation {
namespace {

// The white cells in a line from `start`.
std::vector<Cell> stretch_from(const std::vector<Square>& squares, int cols, Cell start, bool across) {
  const Cell end = across ? (start / cols + 1) * cols : static_cast<Cell>(squares.size());
  std::vector<Cell> cells;
  for (Cell cell = start; cell < end && squares[cell].white; cell += across ? 1 : cols) cells.push_back(cell);
  return cells;
}

std::optional<Cell> cell_before(Cell cell, int cols, bool across) {
  if (across ? cell % cols == 0 : cell < cols) return std::nullopt;
  return cell - (across ? 1 : cols);
}

void add_runs(const std::vector<Square>& squares, bool across, Puzzle& puzzle) {
  std::vector<bool> heads_run(squares.size());
  const auto total_in = [&](Cell cell) { return across ? squares[cell].across : squares[cell].down; };
  for (Cell cell = 0; cell < cell_count(puzzle); ++cell) {
    const std::optional<Cell> before = cell_before(cell, puzzle.cols, across);
    if (!squares[cell].white || (before && squares[*before].white)) continue;
    if (before) heads_run[*before] = true;
    const std::int64_t total = before ? total_in(*before) : 0;
    std::vector<Cell> cells = stretch_from(squares, puzzle.cols, cell, across);
    if (total == 0 && cells.size() == 1) continue;
    puzzle.cages.push_back({.target = total == Square::unshown ? 0 : total, .cells = std::move(cells)});
  }
  for (Cell cell = 0; cell < cell_count(puzzle); ++cell) {
    if (total_in(cell) == 0 || heads_run[cell]) continue;
    throw Refusal(fmt::format("the {} total at {} has no white cell {} it", across ? "across" : "down",
                              cell_name(puzzle, cell), across ? "to the right of" : "below"),
                  "write the down total first: `17\\24` is 17 down and 24 across");
  }
}

// Both ways add up the same digits, which shows most slips of the keyboard.
void compare_totals(Entry& entry, std::size_t across_runs, std::size_t white_count) {
  constexpr std::int64_t no_overflow = 1'000'000;
  std::int64_t across = 0;
  std::int64_t down = 0;
  std::size_t covered = 0;
  for (std::size_t run = 0; run < entry.puzzle.cages.size(); ++run) {
    const Cage& cage = entry.puzzle.cages[run];
    if (cage.target == 0 || cage.target > no_overflow) return;
    (run < across_runs ? across : down) += cage.target;
    covered += cage.cells.size();
  }
  if (covered != 2 * white_count || across == down) return;
  entry.warnings.push_back(fmt::format("the across totals add up to {}, but the down totals to {}", across, down));
}

}  // namespace

void read_squares(const std::vector<Square>& squares, Entry& entry) {
  Puzzle& puzzle = entry.puzzle;
  add_runs(squares, true, puzzle);
  const std::size_t across_runs = puzzle.cages.size();
  add_runs(squares, false, puzzle);
  const std::vector<Cell> white = white_cells(puzzle);
  for (Cell cell = 0; cell < cell_count(puzzle); ++cell) {
    puzzle.givens.push_back(static_cast<std::uint8_t>(squares[cell].digit));
    if (squares[cell].white && !std::binary_search(white.begin(), white.end(), cell)) {
      throw Refusal(fmt::format("the white cell {} has no total and no white neighbour", cell_name(puzzle, cell)));
    }
  }
  compare_totals(entry, across_runs, white.size());
}

std::optional<std::vector<Square>> squares_of(const Puzzle& puzzle) {
  std::vector<Square> squares(cell_count(puzzle));
  for (const Cell cell : white_cells(puzzle)) squares[cell] = {.white = true, .digit = given_at(puzzle, cell)};
  for (int run = 0; run < std::ssize(puzzle.cages); ++run) {
    const Cage& cage = puzzle.cages[run];
    const bool across = runs_across(puzzle, run);
    const Cell first = *std::min_element(cage.cells.begin(), cage.cells.end());
    const std::optional<Cell> head = cell_before(first, puzzle.cols, across);
    if (!head || squares[*head].white) return std::nullopt;
    if (stretch_from(squares, puzzle.cols, first, across).size() != cage.cells.size()) return std::nullopt;
    (across ? squares[*head].across : squares[*head].down) = cage.target == 0 ? Square::unshown : cage.target;
  }
  Puzzle implied = blank_puzzle(Kind::kakuro, puzzle.rows, puzzle.cols);
  add_runs(squares, true, implied);
  add_runs(squares, false, implied);
  if (implied.cages.size() != puzzle.cages.size() || squares.front().white) return std::nullopt;
  return squares;
}

}  // namespace cagepress::notation

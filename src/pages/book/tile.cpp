#include "pages/book/tile.hpp"

#include <algorithm>

#include "graphics/draw/grid.hpp"
#include "puzzles/model/rules.hpp"

namespace cagepress::pages::book {
namespace {

bool same_shape(const Puzzle& one, const Puzzle& other) {
  return one.kind == other.kind && one.rows == other.rows && one.cols == other.cols;
}

}  // namespace

Tile tile_for(const Puzzle& puzzle, Level level, const edition::Edition& edition) {
  return {&puzzle, level, graphics::smallest_cell(puzzle, graphics::Detail::puzzle, edition),
          graphics::smallest_cell(puzzle, graphics::Detail::answer, edition)};
}

void even_out(Tiles& tiles) {
  for (std::size_t first = 0, end = 0; first < tiles.size(); first = end) {
    Length cell;
    Length answer_cell;
    for (; end < tiles.size() && same_shape(*tiles[first].puzzle, *tiles[end].puzzle); ++end) {
      cell = std::max(cell, tiles[end].least_cell);
      answer_cell = std::max(answer_cell, tiles[end].least_answer_cell);
    }
    for (std::size_t index = first; index < end; ++index) {
      tiles[index].least_cell = cell;
      tiles[index].least_answer_cell = answer_cell;
    }
  }
}

Puzzle stand_in(Kind kind, int rows, int cols, Clues clues) {
  Puzzle puzzle = blank_puzzle(kind, rows, cols);
  if (kind == Kind::sudoku) return puzzle;
  Cage cage{.target = clues == Clues::widest ? 40 : 3, .cells = {cols + 1, cols + 2}};
  if (kind == Kind::calcudoku && clues == Clues::widest) {
    // Five cells at most, and a digit at most three times among them.
    const std::int64_t top = rows;
    cage.operation = Operation::multiply;
    cage.target = top * top * top * (top - 1) * (top - 1);
  }
  puzzle.cages.push_back(std::move(cage));
  return puzzle;
}

}  // namespace cagepress::pages::book

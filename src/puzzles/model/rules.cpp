#include "puzzles/model/rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace cagepress {

Puzzle blank_puzzle(Kind kind, int rows, int cols) {
  Puzzle puzzle{.kind = kind, .rows = rows, .cols = cols};
  for (int tall = 1; has_boxes(kind) && tall * tall <= rows; ++tall) {
    if (rows % tall != 0) continue;
    puzzle.box_rows = tall;
    puzzle.box_cols = rows / tall;
  }
  return puzzle;
}

std::vector<House> houses_of(const Puzzle& puzzle) {
  std::vector<House> houses;
  if (puzzle.kind == Kind::kakuro) return houses;
  for (const House::Shape shape : {House::Shape::row, House::Shape::column, House::Shape::box}) {
    if (shape == House::Shape::box && !has_boxes(puzzle.kind)) break;
    for (int index = 0; index < puzzle.rows; ++index) houses.push_back({shape, index});
  }
  return houses;
}

std::vector<Cell> cells_of(const Puzzle& puzzle, House house) {
  const int side = puzzle.rows;
  const int wide = house.shape == House::Shape::row ? side : house.shape == House::Shape::column ? 1 : puzzle.box_cols;
  const int across = side / wide;
  const Cell corner = house.index / across * (side / wide) * side + house.index % across * wide;
  std::vector<Cell> cells(side);
  for (int i = 0; i < side; ++i) cells[i] = corner + i / wide * side + i % wide;
  return cells;
}

std::string id_of(House house) {
  return fmt::format("{} {}", std::array{"row", "column", "box"}[static_cast<int>(house.shape)], house.index + 1);
}

std::string cell_name(const Puzzle& puzzle, Cell cell) {
  return fmt::format("r{}c{}", row_of(puzzle, cell) + 1, column_of(puzzle, cell) + 1);
}

std::vector<Cell> white_cells(const Puzzle& puzzle) {
  std::vector<std::uint8_t> white(cell_count(puzzle), puzzle.kind != Kind::kakuro);
  for (const Cage& cage : puzzle.cages) {
    for (const Cell cell : cage.cells) white[cell] = 1;
  }
  std::vector<Cell> cells;
  cells.reserve(white.size());
  for (Cell cell = 0; cell < cell_count(puzzle); ++cell) {
    if (white[cell] != 0) cells.push_back(cell);
  }
  return cells;
}

bool runs_across(const Puzzle& puzzle, int run) {
  const std::vector<Cell>& cells = puzzle.cages[run].cells;
  if (cells.size() > 1) return row_of(puzzle, cells[0]) == row_of(puzzle, cells[1]);
  for (int other = 0; other < std::ssize(puzzle.cages); ++other) {
    const std::vector<Cell>& theirs = puzzle.cages[other].cells;
    if (other == run || std::find(theirs.begin(), theirs.end(), cells[0]) == theirs.end()) continue;
    if (theirs.size() > 1 ? runs_across(puzzle, other) : other < run) return false;
  }
  return true;
}

bool makes_target(const Cage& cage, std::span<const Digit> digits) {
  if (cage.target == 0) return true;
  std::int64_t sum = 0;
  std::int64_t undivided = cage.target;  // Dividing the target cannot overflow, as multiplying the digits could.
  for (const Digit digit : digits) {
    sum += digit;
    undivided = undivided % digit == 0 ? undivided / digit : 0;
  }
  const bool pair = digits.size() == 2;
  const auto [low, high] = std::minmax(digits.front(), digits.back());
  const bool subtracts = pair && high - low == cage.target;
  const bool divides = pair && high % low == 0 && high / low == cage.target;
  switch (cage.operation) {
    case Operation::add:
    case Operation::equal: return sum == cage.target;
    case Operation::subtract: return subtracts;
    case Operation::multiply: return undivided == 1;
    case Operation::divide: return divides;
    case Operation::hidden: break;
  }
  return sum == cage.target || undivided == 1 || subtracts || divides;
}

bool is_solution(const Puzzle& puzzle, const Grid& grid) {
  if (std::ssize(grid) != cell_count(puzzle)) return false;
  const std::vector<Cell> white = white_cells(puzzle);
  if (std::ssize(grid) - std::count(grid.begin(), grid.end(), 0) != std::ssize(white)) return false;
  std::array<Digits, 3 * largest_side> seen{};
  for (const Cell cell : white) {
    const Digit digit = grid[cell];
    const Digit given = given_at(puzzle, cell);
    if (digit < 1 || digit > top_digit(puzzle) || (given != 0 && given != digit)) return false;
    if (puzzle.kind == Kind::kakuro) continue;
    const int row = row_of(puzzle, cell);
    const int column = column_of(puzzle, cell);
    // Without boxes, the row stands in for one.
    const int box = has_boxes(puzzle.kind) ? row - row % puzzle.box_rows + column / puzzle.box_cols : row;
    for (const int house : {row, largest_side + column, 2 * largest_side + box}) {
      if (seen[house].has(digit)) return false;
      seen[house].add(digit);
    }
  }
  std::vector<Digit> digits;
  for (const Cage& cage : puzzle.cages) {
    Digits distinct;
    digits.clear();
    for (const Cell cell : cage.cells) {
      digits.push_back(grid[cell]);
      distinct.add(grid[cell]);
    }
    if (!cages_may_repeat(puzzle.kind) && distinct.size() != std::ssize(digits)) return false;
    if (!makes_target(cage, digits)) return false;
  }
  return true;
}

Window window_around(const Puzzle& puzzle, const std::vector<Cell>& cells, int least) {
  if (cells.empty()) return {0, 0, puzzle.rows, puzzle.cols};
  const auto span = [&](int (*index_of)(const Puzzle&, Cell), int size) {
    int first = size;
    int end = 0;
    for (const Cell cell : cells) {
      first = std::min(first, index_of(puzzle, cell));
      end = std::max(end, index_of(puzzle, cell) + 1);
    }
    if (puzzle.kind == Kind::kakuro) first = std::max(0, first - 1);
    const int count = std::min(size, std::max(least, end - first));
    return std::pair{std::clamp(first - (count - (end - first)) / 2, 0, size - count), count};
  };
  const auto [row, rows] = span(row_of, puzzle.rows);
  const auto [column, cols] = span(column_of, puzzle.cols);
  return {row, column, rows, cols};
}

}  // namespace cagepress

#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cagepress/puzzle.hpp"
#include "puzzles/model/digits.hpp"
#include "puzzles/model/traits.hpp"

namespace cagepress {

inline constexpr int largest_side = 9;
inline constexpr int largest_kakuro_side = 64;

inline int cell_count(const Puzzle& puzzle) { return puzzle.rows * puzzle.cols; }
inline int row_of(const Puzzle& puzzle, Cell cell) { return cell / puzzle.cols; }
inline int column_of(const Puzzle& puzzle, Cell cell) { return cell % puzzle.cols; }
inline Digit top_digit(const Puzzle& puzzle) { return puzzle.kind == Kind::kakuro ? 9 : puzzle.rows; }
inline Digit given_at(const Puzzle& puzzle, Cell cell) { return puzzle.givens.empty() ? 0 : puzzle.givens[cell]; }

/// A puzzle with no clues. Its boxes, if it has any, are the squarest that fit, wider than tall.
Puzzle blank_puzzle(Kind kind, int rows, int cols);

/// A row, column or box: cells that hold every digit once.
struct House {
  enum class Shape : std::uint8_t { row, column, box };
  Shape shape = Shape::row;
  int index = 0;  ///< From 0; boxes in reading order.

  bool operator==(const House&) const = default;
};

/// Rows, then columns, then boxes. Kakuro has none.
std::vector<House> houses_of(const Puzzle& puzzle);
std::vector<Cell> cells_of(const Puzzle& puzzle, House house);
/// As in JSON and messages: "row 3".
std::string id_of(House house);
/// As in messages: "r3c5".
std::string cell_name(const Puzzle& puzzle, Cell cell);

/// The cells that take a digit, in reading order: all but Kakuro's blocks.
std::vector<Cell> white_cells(const Puzzle& puzzle);

/// Whether a Kakuro run reads across. A one-cell run does unless its cell already lies in an across run: a longer
/// one, or a one-cell run listed before it.
bool runs_across(const Puzzle& puzzle, int run);

/// A rectangle of cells.
struct Window {
  int row = 0;
  int column = 0;
  int rows = 0;
  int cols = 0;
};

/// The smallest window that holds `cells`, grown to at least `least` cells each way where the grid allows. For Kakuro
/// it takes in the row above and the column to the left, where the clues of whole runs are.
Window window_around(const Puzzle& puzzle, const std::vector<Cell>& cells, int least = 0);

/// Whether these digits make the cage's target. Repeats are not its concern.
bool makes_target(const Cage& cage, std::span<const Digit> digits);

/// Whether `grid` is complete, keeps the givens and breaks no rule.
bool is_solution(const Puzzle& puzzle, const Grid& grid);

/// Why the solvers and the drawing cannot take this puzzle, if they cannot: a size past the limits, a cell outside
/// the grid or in two cages, a crooked run. Clashing givens and impossible totals are well formed, with no answer.
std::optional<std::string> malformation(const Puzzle& puzzle);

}  // namespace cagepress

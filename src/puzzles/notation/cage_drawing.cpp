#include "puzzles/notation/cage_drawing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "puzzles/model/names.hpp"
#include "puzzles/model/rules.hpp"
#include "puzzles/notation/decode.hpp"

namespace cagepress::notation {
namespace {

// What lies between two cells. A box's edge is heavy where a cage's wall follows it, and dotted inside a cage.
enum Stroke : std::uint8_t { no_stroke, light_stroke, heavy_stroke, dotted_stroke };

std::string_view joint_of(Stroke up, Stroke down, Stroke left, Stroke right) {
  // Three bytes each, counting in threes through the strokes above, below, to the left and to the right.
  constexpr std::string_view joints =
      "⋅╶╺╴─╼╸╾━╷┌┍┐┬┮┑┭┯╻┎┏┒┰┲┓┱┳"
      "╵└┕┘┴┶┙┵┷│├┝┤┼┾┥┽┿╽┟┢┧╁╆┪╅╈"
      "╹┖┗┚┸┺┛┹┻╿┞┡┦╀╄┩╃╇┃┠┣┨╂╊┫╉╋";
  int index = 0;
  for (const Stroke stroke : {up, down, left, right}) index = 3 * index + stroke % 3;
  return index == 0 ? "·" : joints.substr(3 * index, 3);
}

class CageWalls {
 public:
  explicit CageWalls(const Puzzle& puzzle) : puzzle_(puzzle), cage_at_(cage_map(puzzle)) {}

  Stroke above(int row, int column) const { return between(row, column, puzzle_.cols, 1, puzzle_.box_rows); }
  Stroke left_of(int row, int column) const { return between(column, row, 1, puzzle_.cols, puzzle_.box_cols); }

 private:
  // The stroke on grid line `line`, beside the cell `along` it.
  Stroke between(int line, int along, int line_stride, int along_stride, int box) const {
    if (along < 0 || along >= puzzle_.rows) return no_stroke;
    if (line == 0 || line == puzzle_.rows) return heavy_stroke;
    const Cell cell = line * line_stride + along * along_stride;
    const bool wall = cage_at_[cell] < 0 || cage_at_[cell] != cage_at_[cell - line_stride];
    if (box != 0 && line % box == 0) return wall ? heavy_stroke : dotted_stroke;
    return wall ? light_stroke : no_stroke;
  }

  const Puzzle& puzzle_;
  std::vector<int> cage_at_;
};

std::string clue_text(const Puzzle& puzzle, const Cage& cage) {
  static constexpr std::array signs{"+", "−", "×", "÷", "", "?"};
  const std::string total = cage.target == 0 ? "?" : std::to_string(cage.target);
  return puzzle.kind == Kind::calcudoku ? total + signs[static_cast<int>(cage.operation)] : total;
}

std::vector<std::string> cell_texts(const Puzzle& puzzle) {
  // There is no X, which would be read as a sign. At most forty cages can have two pieces.
  constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWYZabcdefghijklmnop";
  const std::vector<int> cage_at = cage_map(puzzle);
  std::vector<std::string> texts(cell_count(puzzle));
  std::vector<std::string_view> letter_of(puzzle.cages.size());
  std::size_t used = 0;
  for (const std::vector<Cell>& region : walled_regions(puzzle)) {
    const int index = cage_at[region.front()];
    if (index < 0) continue;
    const Cage& cage = puzzle.cages[index];
    const bool first_piece = letter_of[index].empty();
    if (first_piece && region.size() < cage.cells.size()) letter_of[index] = letters.substr(used++, 1);
    texts[region.front()] = std::string(letter_of[index]) + (first_piece ? clue_text(puzzle, cage) : "");
  }
  for (Cell cell = 0; cell < cell_count(puzzle); ++cell) {
    if (const Digit given = given_at(puzzle, cell)) texts[cell] += fmt::format("[{}]", given);
  }
  return texts;
}

}  // namespace

std::string cage_drawing(const Puzzle& puzzle) {
  const CageWalls walls(puzzle);
  const std::vector<std::string> texts = cell_texts(puzzle);
  std::size_t width = 4;
  for (const std::string& text : texts) width = std::max(width, plain(text).size());

  std::string drawing;
  for (int row = 0; row <= puzzle.rows; ++row) {
    for (int column = 0; column <= puzzle.cols; ++column) {
      drawing += joint_of(walls.left_of(row - 1, column), walls.left_of(row, column), walls.above(row, column - 1),
                          walls.above(row, column));
      if (column == puzzle.cols) break;
      for (std::size_t i = 0; i < width; ++i) drawing += std::array{" ", "─", "━", "┈"}[walls.above(row, column)];
    }
    drawing += '\n';
    if (row == puzzle.rows) break;
    for (int column = 0; column < puzzle.cols; ++column) {
      const std::string& text = texts[row * puzzle.cols + column];
      drawing.append(std::array{" ", "│", "┃", "┊"}[walls.left_of(row, column)]).append(text);
      drawing.append(width - plain(text).size(), ' ');
    }
    drawing += "┃\n";
  }
  return drawing;
}

}  // namespace cagepress::notation

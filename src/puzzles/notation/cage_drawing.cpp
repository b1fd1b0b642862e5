#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "base/text.hpp"
#include "puzzles/model/rules.hpp"
#include "puzzles/notation/decode.hpp"
#include "puzzles/notation/formats.hpp"
#include "puzzles/notation/typed_cages.hpp"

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
  explicit CageWalls(const Puzzle& puzzle) : puzzle_(puzzle), cage_at_(cage_map(puzzle)), box_at_(box_map(puzzle)) {}

  Stroke above(int row, int column) const { return between(row, column, puzzle_.cols, 1); }
  Stroke left_of(int row, int column) const { return between(column, row, 1, puzzle_.cols); }

 private:
  // The stroke on grid line `line`, beside the cell `along` it.
  Stroke between(int line, int along, int line_stride, int along_stride) const {
    if (along < 0 || along >= puzzle_.rows) return no_stroke;
    if (line == 0 || line == puzzle_.rows) return heavy_stroke;
    const Cell cell = line * line_stride + along * along_stride;
    const bool wall = cage_at_[cell] < 0 || cage_at_[cell] != cage_at_[cell - line_stride];
    if (box_at_[cell] != box_at_[cell - line_stride]) return wall ? heavy_stroke : dotted_stroke;
    return wall ? light_stroke : no_stroke;
  }

  const Puzzle& puzzle_;
  std::vector<int> cage_at_;
  std::vector<int> box_at_;
};

std::string clue_text(const Puzzle& puzzle, const Cage& cage) {
  static constexpr std::array signs{"+", "−", "×", "÷", "", "?"};
  const std::string total = cage.target == 0 ? "?" : std::to_string(cage.target);
  return has_operations(puzzle.kind) ? total + signs[static_cast<int>(cage.operation)] : total;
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

// The plain lines of a drawing: walls on the even ones, cells on the odd.
class DrawnLines {
 public:
  DrawnLines(std::vector<std::string> lines, int side, int first_line)
      : lines_(std::move(lines)), side_(side), first_line_(first_line), pitch_((lines_.front().size() - 1) / side) {
    if (std::ssize(lines_) != 2 * side + 1) {
      throw Refusal(
          fmt::format("this drawing has {} lines, but {} rows of cells take {}", lines_.size(), side, 2 * side + 1));
    }
    for (int i = 0; i < std::ssize(lines_); ++i) {
      if (pitch_ > 1 && lines_[i].size() == pitch_ * side + 1) continue;
      throw Refusal("this line of the drawing is out of step with the others",
                    "add or remove spaces until every cell is equally wide", first_line + i);
    }
  }

  int line_of(Cell cell) const { return first_line_ + 2 * (cell / side_) + 1; }
  std::string_view inside(Cell cell) const { return trimmed(stretch(cell, 1).substr(1)); }
  bool open_above(Cell cell) const { return made_of(stretch(cell, 0).substr(1), " ."); }
  bool open_to_left(Cell cell) const {
    const char wall = stretch(cell, 1).front();
    if (!contains("| :", wall))
      throw Refusal("a clue on this line runs into the next cell", "widen every cell", line_of(cell));
    return wall != '|';
  }

 private:
  std::string_view stretch(Cell cell, int down) const {
    return std::string_view(lines_[2 * (cell / side_) + down]).substr(cell % side_ * pitch_, pitch_);
  }

  std::vector<std::string> lines_;
  int side_;
  int first_line_;
  std::size_t pitch_;
};

// All that is written in the cells of one walled region.
struct DrawnPiece {
  std::vector<Cell> cells{};
  std::optional<TypedClue> clue{};
  char letter = 0;
};

void read_drawn_cell(const DrawnLines& drawing, Cell cell, DrawnPiece& piece, Grid& givens) {
  std::string_view text = drawing.inside(cell);
  if (!text.empty() && is_letter(text.front()) && text.front() != 'x' && text.front() != 'X') {
    piece.letter = text.front();
    text.remove_prefix(1);
  }
  if (const std::optional<TypedClue> clue = take_clue(text)) {
    if (piece.clue)
      throw Refusal("a cage has a second clue on this line", "look for a missing wall", drawing.line_of(cell));
    piece.clue = clue;
  }
  text = trimmed(text);
  if (text.size() == 3 && text[0] == '[' && is_digit(text[1]) && text[2] == ']') {
    givens[cell] = static_cast<std::uint8_t>(text[1] - '0');
  } else if (!text.empty()) {
    throw Refusal(fmt::format("{} is not a clue", excerpt(drawing.inside(cell))),
                  "write a clue as `12+`, and a given as `[4]`", drawing.line_of(cell));
  }
}

// Joins the pieces that share a letter. A lone cell with no clue is in no cage.
std::vector<TypedCage> cages_from(std::vector<DrawnPiece> pieces, const DrawnLines& drawing) {
  std::vector<TypedCage> cages;
  for (auto piece = pieces.begin(); piece != pieces.end(); ++piece) {
    if (piece->cells.empty()) continue;
    for (auto other = piece + 1; piece->letter != 0 && other != pieces.end(); ++other) {
      if (other->letter != piece->letter) continue;
      if (piece->clue && other->clue) {
        throw Refusal(fmt::format("cage `{}` has a second clue", piece->letter), "",
                      drawing.line_of(other->cells.front()));
      }
      if (other->clue) piece->clue = other->clue;
      piece->cells.insert(piece->cells.end(), other->cells.begin(), other->cells.end());
      other->cells.clear();
    }
    if (piece->clue) {
      cages.push_back({*piece->clue, std::move(piece->cells)});
    } else if (piece->cells.size() > 1) {
      throw Refusal("a cage that starts on this line has no clue", "write `?` in it if it shows no total",
                    drawing.line_of(piece->cells.front()));
    }
  }
  return cages;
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

bool read_cage_drawing(Lines& lines, const Heading& heading, Entry& entry) {
  if (heading.rows == 0 || !heading.kind || !has_walls(*heading.kind)) return false;
  const int first_line = lines.number();
  std::vector<std::string> text;
  for (; lines.raw().size() <= longest_row && text.size() < 128; lines.advance()) {
    std::string line(trimmed(plain(lines.raw())));
    if (text.empty() ? !is_rule(line) : !line.starts_with('+') && !line.starts_with('|')) break;
    text.push_back(std::move(line));
  }
  if (text.empty()) return false;

  const int side = sized_puzzle(Kind::calcudoku, heading.rows, heading.cols).rows;
  const DrawnLines drawing(std::move(text), side, first_line);
  const auto open = [&](Cell a, Cell b) { return b == a + 1 ? drawing.open_to_left(b) : drawing.open_above(b); };
  Grid givens(side * side);
  std::vector<DrawnPiece> pieces;
  for (const std::vector<Cell>& region : joined_regions(side, open)) {
    DrawnPiece& piece = pieces.emplace_back(DrawnPiece{region});
    for (const Cell cell : region) read_drawn_cell(drawing, cell, piece, givens);
  }
  assemble_cages(cages_from(std::move(pieces), drawing), side, heading, entry);
  entry.puzzle.givens = std::move(givens);
  return true;
}

}  // namespace cagepress::notation

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "puzzles/model/rules.hpp"
#include "puzzles/notation/cage_drawing.hpp"
#include "puzzles/notation/decode.hpp"
#include "puzzles/notation/typed_cages.hpp"

namespace cagepress::notation {
namespace {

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
  std::optional<Clue> clue{};
  char letter = 0;
};

void read_drawn_cell(const DrawnLines& drawing, Cell cell, DrawnPiece& piece, Grid& givens) {
  std::string_view text = drawing.inside(cell);
  if (!text.empty() && is_letter(text.front()) && text.front() != 'x' && text.front() != 'X') {
    piece.letter = text.front();
    text.remove_prefix(1);
  }
  if (const std::optional<Clue> clue = take_clue(text)) {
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

bool read_cage_drawing(Lines& lines, const Heading& heading, Entry& entry) {
  if (heading.rows == 0 || (heading.kind != Kind::calcudoku && heading.kind != Kind::killer)) return false;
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
  Joins joins(side);
  for (Cell cell = 0; cell < side * side; ++cell) {
    if (cell % side > 0 && drawing.open_to_left(cell)) joins.join(cell - 1, cell);
    if (cell >= side && drawing.open_above(cell)) joins.join(cell - side, cell);
  }
  Grid givens(side * side);
  std::vector<DrawnPiece> pieces;
  for (const std::vector<Cell>& region : joins.regions()) {
    DrawnPiece& piece = pieces.emplace_back(DrawnPiece{region});
    for (const Cell cell : region) read_drawn_cell(drawing, cell, piece, givens);
  }
  assemble_cages(cages_from(std::move(pieces), drawing), side, heading, entry);
  entry.puzzle.givens = std::move(givens);
  return true;
}

}  // namespace cagepress::notation

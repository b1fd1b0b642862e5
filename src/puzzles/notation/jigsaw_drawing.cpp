#include <algorithm>

#include "puzzles/model/rules.hpp"
#include "puzzles/notation/alphabet.hpp"
#include "puzzles/notation/decode.hpp"
#include "puzzles/notation/drawing.hpp"
#include "puzzles/notation/formats.hpp"
#include "puzzles/notation/variants.hpp"

namespace cagepress::notation {
namespace {

bool holds_only_walls(std::string_view line) { return !line.empty() && made_of(line, "+-=| "); }

// Returns whether any wall between two rows is left out. A table that rules off every row shows no regions.
bool read_walled_digits(const DrawnLines& drawing, int side, Entry& entry) {
  entry.puzzle = sized_puzzle(Kind::sudoku, side, side);
  const std::vector<std::vector<Cell>> pieces = drawing.pieces();
  TypedCells marks;
  for (Cell cell = 0; cell < side * side; ++cell) marks.emplace_back(drawing.inside(cell));
  if (side > largest_side) entry.alphabet = alphabet_of(marks, side);
  entry.puzzle.givens = digits_in(marks, side, entry.alphabet);
  set_regions(pieces, entry.puzzle);
  return std::ranges::any_of(pieces, [&](const auto& cells) { return cells.front() / side != cells.back() / side; });
}

}  // namespace

bool walls_show_regions(const Puzzle& puzzle) {
  Puzzle drawn = puzzle;
  set_regions(connected_regions(puzzle), drawn);
  return drawn.regions == puzzle.regions;
}

bool read_jigsaw_drawing(Lines& lines, const Heading& heading, Entry& entry) {
  if (heading.kind.value_or(Kind::sudoku) != Kind::sudoku) return false;
  Lines ahead = lines;
  ahead.advance();
  ahead.advance();
  if (!holds_only_walls(ahead.row())) return false;
  ahead = lines;
  std::vector<std::string> text = take_drawn_lines(ahead);
  for (std::size_t at = 0; at < text.size(); at += 2) {
    if (!holds_only_walls(text[at])) return false;
  }
  const int side = static_cast<int>(text.size() / 2);
  if (side < 2) return false;

  // Unless it is called a jigsaw, a drawing that is no good as one may be some other grid.
  const bool named = heading.names(Variant::jigsaw);
  Entry found = entry;
  try {
    if (!read_walled_digits(DrawnLines(std::move(text), side, lines.number()), side, found) && !named) return false;
  } catch (const Refusal&) {
    if (!named) return false;
    lines = ahead;
    throw;
  }
  lines = ahead;
  entry = std::move(found);
  return true;
}

}  // namespace cagepress::notation

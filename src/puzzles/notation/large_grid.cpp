#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "puzzles/model/rules.hpp"
#include "puzzles/notation/alphabet.hpp"
#include "puzzles/notation/decode.hpp"
#include "puzzles/notation/formats.hpp"

namespace cagepress::notation {
namespace {

constexpr int widest_large_row = 26;
// Its gaps may be left blank, which shortens most rows.
constexpr int samurai_top_row = 18;

struct LargeRow {
  TypedCells cells{};
  Lines place{""};
  bool parted = false;  // A rule or a gap stands above it.
};

struct LargeGrid {
  int side = 0;
  std::vector<LargeRow> rows{};
};

// A title may be as long as a row, but seldom keeps to the first sixteen letters. In a spreadsheet it fills one field.
bool could_be_title(const LargeRow& row) {
  const auto late_letter = [](const std::string& mark) { return contains("qrstuvwyz", mark[0] | ' '); };
  const bool alone = std::ranges::count(row.cells, ".") + 1 == std::ssize(row.cells);
  return std::ranges::any_of(row.cells, late_letter) || (alone && row.cells.front().size() > 2);
}

// A row of empty cells that was pasted from a spreadsheet looks like a gap, but has its tabs.
bool stands_between_rows(const Lines& lines) {
  return lines.line().empty() ? !contains(lines.raw(), "\t\t\t") : is_rule(lines.row());
}

// Enough to see whether a whole second grid follows the first.
std::vector<LargeRow> large_rows_ahead(Lines lines) {
  std::vector<LargeRow> rows;
  for (; rows.size() < 2 * widest_large_row; lines.advance()) {
    const int before = lines.number();
    for (int count = 0; count < 3 && stands_between_rows(lines); ++count) lines.advance();
    if (lines.raw().size() > longest_row) break;
    LargeRow row{marks_in_row(before_remark(plain(lines.raw()))), lines, lines.number() > before};
    // A spreadsheet's `#REF!` is a cell, to be refused as such, and no remark.
    if (!rows.empty() && row.cells.size() < rows.back().cells.size()) {
      TypedCells whole = marks_in_row(plain(lines.raw()));
      if (whole.size() == rows.back().cells.size() && !contains(lines.raw(), " #")) row.cells = std::move(whole);
    }
    const auto width = std::ssize(row.cells);
    if (width < (rows.empty() ? largest_side + 1 : largest_side) || width > widest_large_row) break;
    if (rows.empty() && width < 25 && could_be_title(row)) break;
    rows.push_back(std::move(row));
  }
  return rows;
}

std::optional<LargeGrid> large_grid_ahead(const Lines& lines, const Heading& heading) {
  LargeGrid grid{heading.kind == Kind::sudoku ? heading.rows : 0, large_rows_ahead(lines)};
  std::vector<LargeRow>& rows = grid.rows;
  const bool announced = grid.side > largest_side;
  if (rows.size() < (announced ? 3 : 11)) return std::nullopt;
  // The middle one of three lengths, so that the odd one out takes the blame.
  std::array widths{rows[0].cells.size(), rows[1].cells.size(), rows[2].cells.size()};
  std::ranges::sort(widths);
  const int width = static_cast<int>(widths[1]);
  if (std::abs(std::ssize(rows[0].cells) - width) > 1) return std::nullopt;
  if (!announced) grid.side = width == samurai_top_row ? samurai_side : width;

  // Another grid may follow at once, but a few rows more belong to this one.
  const auto end = rows.begin() + std::min<std::ptrdiff_t>(grid.side, std::ssize(rows));
  const auto more = std::find_if(end, rows.end(), [&](const LargeRow& row) {
    return row.parted || std::ssize(row.cells) != width || could_be_title(row) || made_of(row.place.raw(), ",; \t");
  });
  rows.erase(more - end <= 2 ? more : end, rows.end());

  const bool past_nine =
      std::ranges::any_of(rows, [](const LargeRow& row) { return std::ranges::any_of(row.cells, is_past_nine); });
  const bool samurai = grid.side == samurai_side && !past_nine && rows.size() > samurai_top_row;
  return announced || samurai || (is_large_side(grid.side) && past_nine) ? std::optional(grid) : std::nullopt;
}

Refusal wrong_row_length(const LargeRow& row, const std::string& wanted) {
  return Refusal(fmt::format("this row has {} cells, but {}", row.cells.size(), wanted),
                 "write . for every empty cell, and spaces between cells if any has two digits", row.place.number());
}

void read_samurai_rows(const std::vector<LargeRow>& rows, Puzzle& puzzle) {
  puzzle = blank_puzzle({Kind::sudoku, Variant::samurai}, 9, 9);
  const std::vector<Cell> white = white_cells(puzzle);
  TypedCells marks(cell_count(puzzle), ".");
  for (int at = 0; at < samurai_side; ++at) {
    const TypedCells& cells = rows[at].cells;
    const auto first = std::ranges::lower_bound(white, at * samurai_side);
    const auto count = std::ranges::lower_bound(white, (at + 1) * samurai_side) - first;
    const bool whole = cells.size() == samurai_side;
    if (!whole && std::ssize(cells) != count)
      throw wrong_row_length(rows[at], fmt::format("row {} of a Samurai has {}", at + 1, count));
    for (int i = 0; i < std::ssize(cells); ++i) marks[whole ? at * samurai_side + i : first[i]] = cells[i];
  }
  puzzle.givens = digits_in(marks, samurai_side, Alphabet::from_one);
}

// Bars show how wide the boxes are. Without them, a 12×12 grid's rules or gaps show how tall.
void take_large_boxes(const std::vector<LargeRow>& rows, Puzzle& puzzle) {
  const int side = puzzle.rows;
  const int across = static_cast<int>(words_of(trimmed(before_remark(rows.front().place.row())), "|!").size());
  if (across > 1 && across < side && side % across == 0) {
    puzzle.box_rows = across;
  } else if (side == 12 && rows[4].parted && rows[8].parted && !rows[3].parted) {
    puzzle.box_rows = 4;
  }
  puzzle.box_cols = side / puzzle.box_rows;
}

}  // namespace

bool starts_large_grid(const Lines& lines) { return large_grid_ahead(lines, {}).has_value(); }

bool read_large_grid(Lines& lines, const Heading& heading, Entry& entry) {
  const std::optional<LargeGrid> grid = large_grid_ahead(lines, heading);
  if (!grid) return false;
  const int side = grid->side;
  const std::vector<LargeRow>& rows = grid->rows;
  lines = rows.back().place;
  lines.advance();
  if (is_rule(lines.row())) lines.advance();

  if (side != samurai_side) entry.puzzle = sized_puzzle(Kind::sudoku, side, side);
  if (std::ssize(rows) != side) {
    Refusal refusal(fmt::format("this grid has {} rows, but needs {}", rows.size(), side),
                    "type every row, and remove whatever stands around the grid");
    // Any table of numbers has rows, but is seldom square.
    refusal.doubtful = heading.rows == 0 && std::abs(std::ssize(rows) - side) > 1;
    throw refusal;
  }
  if (side == samurai_side) {
    read_samurai_rows(rows, entry.puzzle);
    return true;
  }
  TypedCells marks;
  for (const LargeRow& row : rows) {
    if (std::ssize(row.cells) != side) throw wrong_row_length(row, fmt::format("the grid has {} rows", side));
    marks.insert(marks.end(), row.cells.begin(), row.cells.end());
  }
  entry.alphabet = alphabet_of(marks, side);
  entry.puzzle.givens = digits_in(marks, side, entry.alphabet);
  take_large_boxes(rows, entry.puzzle);
  return true;
}

}  // namespace cagepress::notation

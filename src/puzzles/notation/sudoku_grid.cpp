#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <map>

#include "base/text.hpp"
#include "puzzles/model/rules.hpp"
#include "puzzles/notation/decode.hpp"
#include "puzzles/notation/formats.hpp"
#include "puzzles/notation/sudoku_line.hpp"
#include "puzzles/notation/variants.hpp"

namespace cagepress::notation {
namespace {

// Enough to see that a 25×25 grid is one, or that a 9×9 grid is followed by a whole other one.
constexpr std::size_t most_sudoku_lines = 64;

constexpr std::string_view between_cells = " \t,;|!:+[]\"";

struct SudokuRow {
  std::string cells{};  // One character each.
  int first_box = 0;    // The cells before the first bar between boxes, if there is one.
  bool pencilled = false;
  bool totals = false;    // It has empty cells, and a number that cannot be pencil marks.
  bool remarked = false;  // Words follow it, so it may be a title that starts with a number.
  bool rule = false;      // It may be a line between boxes, or a row of empty cells typed as dashes.
  bool after_gap = false;
  Lines place{""};
};

// A large grid has letters for its digits past 9, or for all of them.
bool is_lettered_row(std::string_view cells) {
  if (!is_large_side(std::ssize(cells))) return false;
  const auto letters = std::ranges::count_if(cells, [](char c) { return !is_digit(c) && !is_empty_mark(c); });
  const auto from = [&](char first) {
    return std::ranges::count_if(
        cells, [&](char c) { return c >= first && c < first + std::ssize(cells) && !is_empty_mark(c); });
  };
  return letters < std::ssize(cells) && (from('A') == letters || from('a') == letters);
}

// A table with a bar after every cell may leave an empty cell blank. Two bars together part the boxes.
bool read_barred_cells(std::string_view text, SudokuRow& row) {
  if (std::ranges::count(text, '|') < 3) return false;
  std::vector<std::string_view> fields = split(text, '|');
  if (std::ranges::any_of(fields, [](std::string_view field) { return trimmed(field).size() > 1; })) return false;
  const bool blank_ends = trimmed(fields.front()).empty() && trimmed(fields.back()).empty();
  if (blank_ends && (fields.front().empty() || fields.size() > 9)) fields = {fields.begin() + 1, fields.end() - 1};
  const bool padded = std::ranges::any_of(fields, [](std::string_view field) { return contains(field, ' '); });
  const bool marked = text.find_first_of(".0") != std::string_view::npos;
  std::string cells;
  int first_box = 0;
  for (const std::string_view field : fields) {
    if (field.empty() && (padded || marked || fields.size() > 9)) {
      if (first_box == 0) first_box = static_cast<int>(cells.size());
    } else {
      cells += trimmed(field).empty() ? '.' : trimmed(field).front();
    }
  }
  if (cells.size() < 4) return false;
  row.cells = std::move(cells);
  row.first_box = first_box;
  return true;
}

// A spreadsheet leaves an empty cell's field empty.
std::optional<std::string> spreadsheet_cells(std::string_view text) {
  const std::size_t separator = text.find_first_of(",;\t");
  if (separator == std::string_view::npos || text.find_first_of("|[") != std::string_view::npos) return std::nullopt;
  std::string cells;
  const std::vector<std::string_view> fields = split(text, text[separator]);
  for (const std::string_view field : fields) {
    std::string_view cell = unquoted(trimmed(field));
    // A data frame with gaps writes its whole numbers as decimals.
    if (cell.size() == 3 && is_digit(cell[0]) && cell.ends_with(".0")) cell.remove_suffix(2);
    if (cell.size() == 2 && is_large_side(std::ssize(fields))) cell = "A";
    if (cell.size() > 1) return std::nullopt;
    cells += cell.empty() ? ' ' : cell.front();
  }
  if (cells.size() < 4) return std::nullopt;
  // A separator may end each row, or every cell may have a mark and the separators be only for show.
  if (cells.size() == 10 && cells.back() == ' ') cells.pop_back();
  if (cells.find_first_of(".0") != std::string::npos) std::erase(cells, ' ');
  std::ranges::replace(cells, ' ', '.');
  return cells;
}

std::string joined_words(std::string_view text) {
  std::string cells;
  for (const std::string_view word : words_of(text, between_cells)) cells += word;
  return cells;
}

std::optional<SudokuRow> parse_sudoku_row(const Lines& lines) {
  if (lines.raw().size() > longest_row) return std::nullopt;
  const std::string whole = plain(lines.raw());
  const bool lettered = has_letter(whole) && is_lettered_row(joined_words(whole));
  const std::string_view text = lettered ? whole : before_words(whole);
  SudokuRow row{.remarked = text.size() < whole.size(), .rule = is_rule(text), .place = lines};
  const std::vector<std::string_view> words = words_of(text, between_cells);
  for (const std::string_view word : words) row.cells += word;
  if (row.rule) return row;
  // Words that are only indented, or that follow a year, are no remark.
  const bool year =
      row.cells.size() == 4 && words.size() == 1 && parse_number(row.cells) && before_remark(whole) == whole;
  if (row.remarked && (row.cells.empty() || year)) return std::nullopt;
  // One slip of the keyboard leaves it a row, to be refused as such.
  const auto strays = std::ranges::count_if(row.cells, [](char c) { return !is_digit(c) && !is_empty_mark(c); });
  if (!lettered && strays > (row.cells.size() >= 9 ? 1 : 0)) return std::nullopt;

  if (read_barred_cells(text, row)) return row;
  if (std::optional<std::string> cells = spreadsheet_cells(text)) {
    row.cells = std::move(*cells);
  } else if (words.size() >= 9 && row.cells.size() > words.size()) {
    row.pencilled = true;
    const auto total = [](std::string_view word) {
      return word.size() > 1 && is_digit(word[0]) &&
             std::ranges::adjacent_find(word, std::greater_equal{}) != word.end();
    };
    row.totals =
        std::ranges::any_of(words, total) && std::ranges::count(words, "-") + std::ranges::count(words, ".") > 0;
    row.cells.clear();
    for (const std::string_view word : words) row.cells += word.size() == 1 ? word.front() : '.';
  }
  if (row.cells.empty()) return std::nullopt;
  const std::vector<std::string_view> boxes = words_of(trimmed(text), "|!");
  if (boxes.size() > 1 && !row.pencilled) {
    row.first_box = static_cast<int>(std::ranges::count_if(boxes[0], [](char c) { return c != ' '; }));
  }
  return row;
}

// A row of empty cells that was pasted from a spreadsheet looks like a gap, but has its tabs.
bool is_empty_pasted_row(const Lines& lines, const std::vector<SudokuRow>& before) {
  const auto tabs = [](std::string_view line) { return std::ranges::count(line, '\t'); };
  if (!lines.line().empty() || tabs(lines.raw()) < 3) return false;
  if (before.empty()) return true;
  const std::string_view above = before.back().place.raw();
  return tabs(above) == tabs(lines.raw()) && made_of(above, "123456789 \t");
}

// A line that stands between two rows of an unfinished grid is a row too, to be refused at its place.
std::optional<SudokuRow> mistyped_row(const Lines& lines, const std::vector<SudokuRow>& before) {
  if (before.empty() || before.size() >= before.back().cells.size() || before.back().rule) return std::nullopt;
  if (before.back().place.number() + 1 != lines.number() || lines.line().empty()) return std::nullopt;
  Lines next = lines;
  next.advance();
  const std::optional<SudokuRow> below = parse_sudoku_row(next);
  if (!below || below->cells.size() != before.back().cells.size()) return std::nullopt;
  return SudokuRow{.cells = std::string(below->cells.size(), '!'), .place = lines};
}

// The rows and rules ahead. A gap ends them unless it could be one between boxes.
std::vector<SudokuRow> sudoku_rows_ahead(Lines lines) {
  std::vector<SudokuRow> rows;
  while (rows.size() < most_sudoku_lines) {
    const int before = lines.number();
    if (!is_empty_pasted_row(lines, rows)) lines.skip_gap();
    std::optional<SudokuRow> row = parse_sudoku_row(lines);
    if (!row) row = mistyped_row(lines, rows);
    if (!row) break;
    row->after_gap = lines.number() > before;
    const auto count = std::ranges::count_if(rows, [](const SudokuRow& seen) { return !seen.rule; });
    if (row->after_gap && count > 0 && count >= std::ssize(row->rule ? rows.back().cells : row->cells)) break;
    rows.push_back(std::move(*row));
    lines.advance();
  }
  return rows;
}

// The commonest length among the first rows, so that the odd one out takes the blame.
int usual_width(const std::vector<SudokuRow>& rows) {
  std::map<int, int> counts;
  int best = 0;
  int seen = 0;
  for (const SudokuRow& row : rows) {
    if (row.rule) continue;
    const int width = static_cast<int>(row.cells.size());
    if (++counts[width] > counts[best]) best = width;
    if (++seen == 4) break;
  }
  return best;
}

// Keeps the rows of the first grid, and moves past them and the rule below.
std::vector<SudokuRow> take_first_grid(std::vector<SudokuRow> ahead, int side, Lines& lines) {
  const bool dashes =
      std::ranges::any_of(ahead, [](const SudokuRow& row) { return !row.rule && contains(row.cells, '-'); });
  std::vector<SudokuRow> rows;
  const int band = blank_puzzle(Kind::sudoku, side, side).box_rows;
  const bool spaced_out = ahead.size() > 2 && ahead[1].after_gap && ahead[2].after_gap;
  for (std::size_t i = 0; i < ahead.size(); ++i) {
    SudokuRow& row = ahead[i];
    const int count = static_cast<int>(rows.size());
    const bool rule = row.rule && !(dashes && row.cells == std::string(side, '-') && !contains(row.place.raw(), '+'));
    if (row.after_gap && (count >= side || (count % band != 0 && !spaced_out))) break;
    if (count == side && !rule) {
      if (made_of(row.place.raw(), ",; \t")) break;
      // Another grid may follow at once, but a few rows more belong to this one.
      int more = 0;
      for (std::size_t j = i; j < ahead.size() && !ahead[j].after_gap; ++j) more += ahead[j].rule ? 0 : 1;
      if (more >= side) break;
    }
    lines = row.place;
    lines.advance();
    if (!rule) rows.push_back(std::move(row));
  }
  return rows;
}

void read_sudoku_rows(const std::vector<SudokuRow>& rows, int side, const Heading& heading, Entry& entry) {
  Puzzle& puzzle = entry.puzzle = sized_puzzle(Kind::sudoku, side, side);
  if (std::ranges::any_of(rows, &SudokuRow::totals)) {
    throw Refusal("this grid holds totals, but no whole grid of cage numbers follows it",
                  "add one of the same size, with the number of each cell's cage");
  }
  std::string cells;
  for (const SudokuRow& row : rows) {
    if (std::ssize(row.cells) != side) {
      throw Refusal(fmt::format("this row has {} cells, but the others have {}", row.cells.size(), side),
                    "write . or 0 for every empty cell", row.place.number());
    }
    if (!made_of(row.cells, "0123456789.-_*xX?")) {
      throw Refusal("this row has a cell that is not a digit", "write . or 0 for an empty cell", row.place.number());
    }
    cells += row.cells;
  }
  if (std::ssize(rows) != side) throw Refusal(fmt::format("this grid has {} rows of {} cells", rows.size(), side));
  if (const int wide = rows.front().first_box; wide > 1 && wide < side && side % wide == 0) {
    puzzle.box_cols = wide;
    puzzle.box_rows = side / wide;
  }
  if (puzzle.box_rows == 1 && heading.rows == 0) {
    throw Refusal(fmt::format("a Sudoku of side {} has no boxes", side), "the usual sides are 4, 6, 8 and 9");
  }
  puzzle.givens = typed_digits(cells);
  if (std::ranges::any_of(rows, [](const SudokuRow& row) { return row.pencilled; })) {
    entry.warnings.emplace_back(
        "this grid of pencil marks does not say which digits were given; every lone digit is taken as a given");
  }
}

}  // namespace

bool read_sudoku_grid(Lines& lines, const Heading& heading, Entry& entry) {
  std::vector<SudokuRow> ahead = sudoku_rows_ahead(lines);
  const int side = usual_width(ahead);
  const auto is_title = [&](const SudokuRow& row) {
    return row.remarked && !row.rule && std::ssize(row.cells) != side;
  };
  ahead.erase(std::ranges::find_if(ahead, is_title), ahead.end());
  const auto row_count = std::ranges::count_if(ahead, [](const SudokuRow& row) { return !row.rule; });
  if (row_count == 0 || (ahead.front().remarked && row_count != side && heading.rows == 0 && side < 9)) return false;
  if (side == 0 || (heading.rows == 0 && (side < 4 || row_count < 2))) return false;
  // The rows of a samurai differ in length, since its grids have gaps between them.
  const bool samurai =
      row_count >= samurai_side && side > largest_side &&
      std::ranges::any_of(ahead, [](const SudokuRow& row) { return !row.rule && row.cells.size() == samurai_side; });
  const int width = samurai ? samurai_side : side;
  const std::vector<SudokuRow> rows = take_first_grid(std::move(ahead), width, lines);
  try {
    read_sudoku_rows(rows, width, heading, entry);
  } catch (Refusal& refusal) {
    // Any table of numbers has rows, but is seldom square.
    refusal.doubtful = heading.rows == 0 && std::abs(std::ssize(rows) - width) > 1;
    throw;
  }
  return true;
}

}  // namespace cagepress::notation

#include "puzzles/notation/sudoku_row.hpp"

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "puzzles/notation/sudoku_line.hpp"

namespace cagepress::notation {
namespace {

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

// A spreadsheet leaves an empty cell's field empty, which gives a space.
std::optional<std::string> spreadsheet_fields(std::string_view text) {
  const std::size_t separator = text.find_first_of(",;\t");
  if (separator == std::string_view::npos || text.find_first_of("|[") != std::string_view::npos) return std::nullopt;
  std::string cells;
  const std::vector<std::string_view> fields = split(text, text[separator]);
  for (const std::string_view field : fields) {
    const std::string_view cell = cell_in_field(field);
    if (cell.size() > 1) return std::nullopt;
    cells += cell.empty() ? ' ' : cell.front();
  }
  return cells.size() < 4 ? std::nullopt : std::optional(cells);
}

std::string cells_of_fields(std::string cells) {
  // A separator may end each row, or every cell may have a mark and the separators be only for show.
  if (cells.size() == 10 && cells.back() == ' ') cells.pop_back();
  if (cells.find_first_of(".0") != std::string::npos) std::erase(cells, ' ');
  std::ranges::replace(cells, ' ', '.');
  return cells;
}

}  // namespace

std::optional<SudokuRow> parse_sudoku_row(const Lines& lines) {
  if (lines.raw().size() > longest_row) return std::nullopt;
  const std::string whole = plain(lines.raw());
  const std::string_view text = before_words(whole);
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
  if (strays > (row.cells.size() >= 9 ? 1 : 0)) return std::nullopt;

  if (read_barred_cells(text, row)) return row;
  if (std::optional<std::string> fields = spreadsheet_fields(text)) {
    row.fields = std::move(*fields);
    row.cells = cells_of_fields(row.fields);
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

}  // namespace cagepress::notation

#include "puzzles/notation/sudoku_margins.hpp"

#include <algorithm>
#include <string>

namespace cagepress::notation {
namespace {

const std::string& uncut(const SudokuRow& row) { return row.fields.empty() ? row.cells : row.fields; }

bool are_labels(std::string_view marks) {
  return is_one_of(lower_case(marks), {"123456789", "012345678", "abcdefghi", "abcdefghj", ">>>>>>>>>"});
}

// Up to a gap or an empty row of the spreadsheet, once there are enough.
std::vector<SudokuRow*> first_rows(std::vector<SudokuRow>& rows) {
  std::vector<SudokuRow*> first;
  for (SudokuRow& row : rows) {
    if (first.size() >= 9 && (row.after_gap || (!row.rule && made_of(uncut(row), " ")))) break;
    if (!row.rule) first.push_back(&row);
  }
  return first;
}

}  // namespace

void trim_margins(std::vector<SudokuRow>& rows) {
  std::vector<SudokuRow*> grid = first_rows(rows);
  SudokuRow* ruler = grid.size() == 10 && are_labels(trimmed(uncut(*grid.front()))) ? grid.front() : nullptr;
  if (ruler != nullptr) grid.erase(grid.begin());
  const std::size_t side = grid.size();
  if (side != 4 && side != 6 && side != 9) return;
  const std::size_t width = uncut(*grid.front()).size();
  if (std::ranges::any_of(grid, [&](const SudokuRow* row) { return uncut(*row).size() != width; })) return;
  // Part of a larger grid may have empty columns too.
  if (width < side || (side < 9 && width != side + 1)) return;

  const auto column = [&](std::size_t at) {
    std::string marks;
    for (const SudokuRow* row : grid) marks += uncut(*row)[at];
    return marks;
  };
  std::size_t left = 0;
  std::size_t right = width;
  while (left < right && made_of(column(left), " ")) ++left;
  if (left + side < width && are_labels(column(left))) ++left;
  while (left < right && made_of(column(right - 1), " ")) --right;
  // A grid whose own outer column is empty could stand in more than one place.
  if (width != side && right - left != side) return;

  if (ruler != nullptr) ruler->rule = true;
  if (width == side) return;
  for (SudokuRow* row : grid) {
    row->cells = uncut(*row).substr(left, side);
    std::ranges::replace(row->cells, ' ', '.');
    row->first_box = 0;
  }
}

}  // namespace cagepress::notation

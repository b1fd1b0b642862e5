#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/table/table.hpp"

namespace cagepress::recipe::roster {

/// A row that is not blank throughout, with its cells tidied.
struct Row {
  std::vector<std::string> cells{};
  int line = 0;
  bool after_gap = false;
  std::vector<std::size_t> of_several_lines{};  ///< The columns whose cells had line breaks.
};

using Rows = std::span<const Row>;

/// Without those that are blank, hidden or remarks. Throws Error, naming `file`, past the limit.
std::vector<Row> tidied_rows(const std::vector<table::Row>& saved, const std::string& file);

/// Blank past the end of the row.
inline std::string_view cell_at(const Row& row, std::size_t column) {
  return column < row.cells.size() ? std::string_view(row.cells[column]) : std::string_view();
}

inline std::ptrdiff_t filled_cells(const Row& row) { return std::ssize(row.cells) - std::ranges::count(row.cells, ""); }

/// A comment, the fence around a pasted example, or Excel's note of the separator.
inline bool is_remark(std::string_view line) {
  return line.starts_with("# ") || line.starts_with("```") || line.starts_with("sep=") || line.starts_with("SEP=");
}

/// The share of a column's first filled cells that pass `test`. It is 1 if none is filled.
template <class Test>
double share_of(Rows rows, std::size_t column, Test test) {
  constexpr std::size_t sample = 200;
  double filled = 0;
  double passed = 0;
  for (const Row& row : rows.first(std::min(rows.size(), sample))) {
    if (cell_at(row, column).empty()) continue;
    ++filled;
    if (test(row.cells[column], row)) ++passed;
  }
  return filled == 0 ? 1 : passed / filled;
}

}  // namespace cagepress::recipe::roster

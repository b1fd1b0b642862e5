#include "recipe/read/roster/rows.hpp"

#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "cagepress/error.hpp"
#include "recipe/read/phrases.hpp"

namespace cagepress::recipe::roster {

std::vector<Row> tidied_rows(const std::vector<table::Row>& saved, const std::string& file) {
  std::vector<Row> rows;
  int next_line = 1;
  for (const table::Row& one : saved) {
    const auto is_filled = [](const std::string& cell) { return !cell.empty(); };
    if (std::ranges::none_of(one.cells, is_filled)) continue;
    if (std::ssize(rows) == limits::roster_rows ||
        std::ranges::count_if(one.cells, is_filled) > limits::roster_columns) {
      throw Error(Failure::bad_input, "this class list is past the limit of 25,000 rows or 5,000 columns",
                  "keep only the pupils who need sheets, and their names and work", {file, one.line});
    }
    Row row{words_for(one.cells, tidied), one.line, one.line > next_line};
    // A rule, as under the header of a Markdown table, is as good as blank.
    const bool blank = joined(row.cells, "").find_first_not_of("-=:+_ ") == std::string::npos;
    if (blank || one.hidden || is_remark(row.cells.front())) continue;
    for (std::size_t column = 0; column < one.cells.size(); ++column) {
      if (trimmed(one.cells[column]).find('\n') != std::string_view::npos) row.of_several_lines.push_back(column);
    }
    next_line = one.last_line + 1;
    rows.push_back(std::move(row));
  }
  return rows;
}

}  // namespace cagepress::recipe::roster

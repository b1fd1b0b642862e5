#include "recipe/read/roster.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/table/table.hpp"
#include "base/text.hpp"
#include "recipe/read/phrases.hpp"
#include "recipe/read/roster/body.hpp"
#include "recipe/read/roster/list.hpp"

namespace cagepress::recipe {
namespace roster {
namespace {

std::vector<Row> tidied_rows(const std::vector<table::Row>& saved) {
  std::vector<Row> rows;
  int next_line = 1;
  for (const table::Row& one : saved) {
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

// A heading on its own may be only the title of a table whose header we do not know. "Name" is not.
bool heads_table(const Header& header, const Row& headings, bool in_sheet) {
  if (filled_cells(headings) > 1) return true;
  return (in_sheet || headings.cells.size() > 1) && (!header[Holds::person] || headings.cells.front().empty());
}

std::vector<Entry> entries_in_text(std::string_view text, const std::string& file, yaml::Mistakes& mistakes) {
  std::vector<Row> best;
  int open_quote_line = 0;
  std::optional<Header> header;
  for (const char separator : {',', ';', '\t', '|'}) {
    if (separator != ',' && text.find(separator) == std::string_view::npos) continue;
    const table::Csv csv = table::split_csv(text, separator);
    std::vector<Row> rows = tidied_rows(csv.rows);
    const std::optional<Header> found = header_in(rows);
    if (!found || (header && found->likelihood < header->likelihood)) continue;
    // In a tie the comma loses, since it may stand within a cell: "Surname, Forename;Class".
    if (header && found->likelihood == header->likelihood && filled_cells(rows[found->row]) == 1) continue;
    header = found;
    best = std::move(rows);
    open_quote_line = csv.open_quote_line;
  }
  if (!header) return list_in_text(text, 0, file, mistakes);
  if (open_quote_line != 0) {
    throw Error(Failure::bad_input, "this quotation mark is never closed", "close it or remove it",
                {file, open_quote_line});
  }
  const Row& headings = best[header->row];
  const bool one_column = std::ranges::all_of(Rows(best).subspan(header->row), [](const Row& row) {
    return filled_cells(row) == 1 && !row.cells.front().empty();
  });
  if (one_column || !heads_table(*header, headings, false)) return list_in_text(text, headings.line, file, mistakes);
  return entries_under(*header, best, true, file, mistakes);
}

std::vector<Entry> entries_in_workbook(std::string_view bytes, const std::string& file, yaml::Mistakes& mistakes) {
  const std::vector<table::Row> saved = table::read_xlsx(bytes, file);
  if (const auto hidden = std::ranges::find(saved, true, &table::Row::hidden); hidden != saved.end()) {
    mistakes.add({"left out " + counted(std::ranges::count(saved, true, &table::Row::hidden), "hidden row"),
                  "to give them sheets, unhide them or clear the filter",
                  {file, hidden->line},
                  true});
  }
  const std::vector<Row> rows = tidied_rows(saved);
  const std::optional<Header> header = header_in(rows);
  if (header && heads_table(*header, rows[header->row], true))
    return entries_under(*header, rows, false, file, mistakes);
  return list_in_sheet(Rows(rows).subspan(header ? header->row + 1 : 0), file);
}

}  // namespace
}  // namespace roster

std::vector<RosterRow> parse_roster(World& world, std::string bytes, const std::string& file,
                                    yaml::Mistakes& mistakes) {
  const bool workbook = table::is_office_file(bytes);
  std::vector<RosterRow> pupils =
      roster::without_strays(workbook ? roster::entries_in_workbook(bytes, file, mistakes)
                                      : roster::entries_in_text(world.decode(std::move(bytes), file), file, mistakes),
                             file, mistakes);
  if (pupils.empty()) {
    throw Error(Failure::bad_input, "this roster names no pupil",
                workbook ? "put the names on the first sheet, under the heading `Name`"
                         : "put one name on each line, or head the pupils' column `Name`",
                {file});
  }
  return pupils;
}

}  // namespace cagepress::recipe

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

std::vector<Row> tidied_rows(std::vector<Row> rows) {
  for (Row& row : rows) {
    for (std::string& cell : row.cells) cell = tidied(cell);
  }
  // A rule, as under the header of a Markdown table, is as good as blank.
  std::erase_if(rows, [](const Row& row) {
    return is_remark(row.cells.front()) || joined(row.cells, "").find_first_not_of("-=:+_ ") == std::string::npos;
  });
  return rows;
}

// A heading on its own may be only the title of a table whose header we do not know. "Name" is not.
bool heads_table(const Header& header, const Row& headings, bool in_sheet) {
  if (filled_cells(headings) > 1) return true;
  return (in_sheet || headings.cells.size() > 1) && (!header[Holds::person] || headings.cells.front().empty());
}

std::vector<Entry> entries_in_text(std::string_view text, const std::string& file, yaml::Mistakes& mistakes) {
  table::Csv best;
  std::optional<Header> header;
  for (const char separator : {',', ';', '\t', '|'}) {
    table::Csv csv = table::split_csv(text, separator);
    csv.rows = tidied_rows(std::move(csv.rows));
    const std::optional<Header> found = header_in(csv.rows);
    if (!found || (header && found->likelihood < header->likelihood)) continue;
    // In a tie the comma loses, since it may stand within a cell: "Surname, Forename;Class".
    if (header && found->likelihood == header->likelihood && filled_cells(csv.rows[found->row]) == 1) continue;
    header = found;
    best = std::move(csv);
  }
  if (!header) return list_in_text(text, 0, file, mistakes);
  if (best.open_quote_line != 0) {
    throw Error(Failure::bad_input, "this quotation mark is never closed", "close it or remove it",
                {file, best.open_quote_line});
  }
  const Row& headings = best.rows[header->row];
  const bool one_column = std::ranges::all_of(Rows(best.rows).subspan(header->row), [](const Row& row) {
    return filled_cells(row) == 1 && !row.cells.front().empty();
  });
  if (one_column || !heads_table(*header, headings, false)) return list_in_text(text, headings.line, file, mistakes);
  return entries_under(*header, best.rows, true, file, mistakes);
}

std::vector<Entry> entries_in_workbook(std::string_view bytes, const std::string& file, yaml::Mistakes& mistakes) {
  std::vector<Row> rows = tidied_rows(table::read_xlsx(bytes, file));
  if (const auto hidden = std::ranges::find(rows, true, &Row::hidden); hidden != rows.end()) {
    mistakes.add({"left out " + counted(std::ranges::count(rows, true, &Row::hidden), "hidden row"),
                  "to give them sheets, unhide them or clear the filter",
                  {file, hidden->line},
                  true});
    std::erase_if(rows, [](const Row& row) { return row.hidden; });
  }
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

#include "recipe/read/roster.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "base/table/table.hpp"
#include "base/text.hpp"
#include "recipe/read/roster/body.hpp"
#include "recipe/read/roster/list.hpp"

namespace cagepress::recipe {
namespace roster {
namespace {

// A heading on its own may be only the title of a table whose header we do not know. "Name" is not.
bool heads_table(const Header& header, const Row& headings, bool in_sheet) {
  if (filled_cells(headings) > 1) return true;
  return (in_sheet || headings.cells.size() > 1) && (!header[Holds::person] || headings.cells.front().empty());
}

// A list with no header of ours may have one of its own.
std::vector<Entry> if_names(std::vector<Entry> list, const std::string& file) {
  if (list.empty() || !heads_other_data(list.front().pupil.name)) return list;
  throw Error(Failure::bad_input,
              "this class list is headed " + yaml::cited(list.front().pupil.name) + ", and has no column of names",
              "export it again with the pupils' names; if these are names, head them `Name`",
              {file, list.front().pupil.line});
}

std::vector<Entry> entries_in_text(std::string_view text, const std::string& file, yaml::Mistakes& mistakes) {
  std::vector<Row> best;
  int open_quote_line = 0;
  std::optional<Header> header;
  for (const char separator : {',', ';', '\t', '|'}) {
    if (separator != ',' && text.find(separator) == std::string_view::npos) continue;
    const table::Csv csv = table::split_csv(text, separator);
    std::vector<Row> rows = tidied_rows(csv.rows, file);
    const std::optional<Header> found = header_in(rows);
    if (!found || (header && found->likelihood < header->likelihood)) continue;
    // In a tie the comma loses, since it may stand within a cell: "Surname, Forename;Class".
    if (header && found->likelihood == header->likelihood && filled_cells(rows[found->row]) == 1) continue;
    header = found;
    best = std::move(rows);
    open_quote_line = csv.open_quote_line;
  }
  if (!header) return if_names(list_in_text(text, 0, file, mistakes), file);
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

// A cover or instructions may come before the class.
std::vector<table::Row> sheet_of_pupils(std::vector<table::Sheet> sheets, const std::string& file,
                                        yaml::Mistakes& mistakes) {
  if (sheets.empty()) return {};
  auto chosen = std::ranges::find_if(
      sheets, [&](const table::Sheet& sheet) { return header_in(tidied_rows(sheet.rows, file)).has_value(); });
  if (chosen == sheets.end()) chosen = sheets.begin();
  if (sheets.size() > 1) {
    mistakes.add(
        {fmt::format("of this workbook's {} sheets, only {} is read", sheets.size(), yaml::cited(chosen->name)),
         "for another, move it to the front and head its pupils' column `Name`",
         {file},
         true});
  }
  return std::move(chosen->rows);
}

std::vector<Entry> entries_in_workbook(std::string_view bytes, const std::string& file, yaml::Mistakes& mistakes) {
  const std::vector<table::Row> saved = sheet_of_pupils(table::read_xlsx(bytes, file), file, mistakes);
  if (const auto hidden = std::ranges::find(saved, true, &table::Row::hidden); hidden != saved.end()) {
    mistakes.add({"left out " + counted(std::ranges::count(saved, true, &table::Row::hidden), "hidden row"),
                  "to give them sheets, unhide them or clear the filter",
                  {file, hidden->line},
                  true});
  }
  const std::vector<Row> rows = tidied_rows(saved, file);
  const std::optional<Header> header = header_in(rows);
  if (header && heads_table(*header, rows[header->row], true))
    return entries_under(*header, rows, false, file, mistakes);
  return header ? list_in_sheet(Rows(rows).subspan(header->row + 1), file) : if_names(list_in_sheet(rows, file), file);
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
    throw Error(Failure::bad_input, "this class list names no pupil",
                "put one name on each line, or head the pupils' column `Name`", {file});
  }
  return pupils;
}

}  // namespace cagepress::recipe

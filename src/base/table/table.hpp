#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Spreadsheets as rows of text. What the rows mean is for the caller to say.
namespace cagepress::table {

struct Row {
  std::vector<std::string> cells{};  ///< From the first column, as they were saved. Any may be blank.
  int line = 0;                      ///< Where it starts in a text, or its number in a sheet. From 1.
  int last_line = 0;                 ///< Later than `line` if a cell of a text runs over several.
  bool hidden = false;               ///< By hand or by a filter, in a sheet.
};

struct Csv {
  std::vector<Row> rows{};
  int open_quote_line = 0;  ///< If not 0, the rows end before this line, where a quotation is never closed.
};

/// Splits text whose lines end in `\n`. A quotation mark within a cell is text.
Csv split_csv(std::string_view text, char separator);

/// Whether these bytes are an office program's own sort of file, and so for `read_xlsx` to read or refuse.
bool is_office_file(std::string_view bytes);

struct Sheet {
  std::string name{};
  std::vector<Row> rows{};
};

/// The visible sheets that have any rows, in valid UTF-8. A formula gives its last result, or itself after `=` if it
/// has none, and a date gives its number. Throws Error, naming `file`, if this is not an .xlsx workbook, is damaged,
/// or unpacks past the limit.
std::vector<Sheet> read_xlsx(std::string_view bytes, const std::string& file);

}  // namespace cagepress::table

#include <csv.h>

#include <memory>
#include <utility>

#include "base/table/table.hpp"
#include "base/text.hpp"

namespace cagepress::table {

Csv split_csv(std::string_view text, char separator) {
  struct Record {
    Row row{};
    bool ended = true;
  } record;
  const auto on_cell = [](void* cell, std::size_t size, void* into) {
    static_cast<Record*>(into)->row.cells.emplace_back(std::string_view(static_cast<const char*>(cell), size));
  };
  const auto on_end = [](int, void* into) { static_cast<Record*>(into)->ended = true; };
  csv_parser parser{};
  csv_init(&parser, CSV_STRICT | CSV_REPALL_NL);
  const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, csv_free);
  csv_set_delim(&parser, separator);

  Csv csv;
  std::vector<std::string>& cells = record.row.cells;
  for (int number = 0; const std::string_view piece : split(text, '\n')) {
    const std::string line = std::string(piece) + '\n';
    ++number;
    if (record.ended) record = {{.line = number}, false};
    for (std::string_view rest = line; !rest.empty();) {
      const std::size_t read = csv_parse(&parser, rest.data(), rest.size(), on_cell, on_end, &record);
      if (read == rest.size()) break;
      // The parser stops at a stray quotation mark, as in `4'2"` or `"Bob" Lee`, and the rest of that cell is text.
      // But a cell that has run on from an earlier line was never closed, and has swallowed the rows between.
      csv_fini(&parser, on_cell, nullptr, &record);
      if (cells.back().find('\n') != std::string::npos) return {std::move(csv.rows), record.row.line};
      const std::size_t start = rest.substr(0, read).find_last_not_of(" \t") + 1;
      const std::size_t end = rest.find_first_of(std::string{separator, '\n'}, read);
      cells.back() += rest.substr(start, end - start);
      rest.remove_prefix(end + 1);
      record.ended = rest.empty();
    }
    record.row.last_line = number;
    if (record.ended && !cells.empty()) csv.rows.push_back(std::move(record.row));
  }
  csv.open_quote_line = record.ended ? 0 : record.row.line;
  return csv;
}

}  // namespace cagepress::table

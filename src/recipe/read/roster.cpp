#include "recipe/read/roster.hpp"

#include <csv.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <memory>
#include <optional>

#include "base/files/decode.hpp"
#include "base/text.hpp"
#include "base/yaml/document.hpp"
#include "puzzles/model/names.hpp"
#include "recipe/read/phrases.hpp"

namespace cagepress::recipe {
namespace {

struct CsvRow {
  std::vector<std::string> cells{};  // Tidied, without the blank ones at the end. There is at least one.
  int line = 0;
};

struct Csv {
  std::vector<CsvRow> rows{};
  int open_quote_line = 0;
};

// A comment, or the fence around a pasted example.
bool is_remark(std::string_view line) { return line.starts_with("# ") || line.starts_with("```"); }

Csv split_csv(std::string_view text, char separator) {
  struct Record {
    CsvRow row{};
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
    if (!record.ended) continue;
    for (std::string& cell : cells) cell = tidied(cell);
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    if (!cells.empty() && !is_remark(cells.front())) csv.rows.push_back(std::move(record.row));
  }
  csv.open_quote_line = record.ended ? 0 : record.row.line;
  return csv;
}

enum Heading : std::uint8_t { full_name, first_name, last_name, person, kind_column, size_column, level_column };

constexpr std::array<std::string_view, 7> heading_words{
    "name names fullname pupilname studentname pupilsname studentsname childname childsname nom nombre",
    "firstname first forename givenname firstnames studentfirstname pupilfirstname vorname prénom prenom",
    "lastname last surname familyname studentlastname pupillastname nachname familienname apellido apellidos",
    "pupil pupils student students child children learner schüler élève alumno",
    "kind",
    "size gridsize",
    "level difficulty"};

std::optional<Heading> heading_of(std::string_view cell) {
  std::string word = lower_case(replaced(replaced(replaced(cell, "’", ""), "É", "é"), "Ü", "ü"));
  std::erase_if(word, [](char c) { return std::string_view(" _-.:*'#").find(c) != std::string_view::npos; });
  for (std::size_t i = 0; i < heading_words.size(); ++i) {
    if (is_among(word, heading_words[i])) return static_cast<Heading>(i);
  }
  return std::nullopt;
}

struct Header {
  std::size_t row = 0;
  std::array<std::optional<std::size_t>, heading_words.size()> columns{};
  std::string repeated{};
  // Titles such as "Pupils" and "Name: Class 4" look a little like headers, so the likeliest row wins.
  int likelihood = 0;
};

std::optional<Header> header_in(const Csv& csv) {
  constexpr std::size_t rows_to_search = 30;
  std::optional<Header> best;
  for (std::size_t row = 0; row < std::min(csv.rows.size(), rows_to_search); ++row) {
    const std::vector<std::string>& cells = csv.rows[row].cells;
    Header header{.row = row, .likelihood = cells.size() > 1 ? 1 : 0};
    for (std::size_t column = 0; column < cells.size(); ++column) {
      const std::optional<Heading> heading = heading_of(cells[column]);
      if (!heading) continue;
      if (header.columns[*heading]) {
        if (folded(cells[column]) == folded(cells[*header.columns[*heading]])) header.repeated = cells[column];
        continue;
      }
      header.columns[*heading] = column;
      header.likelihood += *heading == person ? 2 : 4;
    }
    // "Child" and "Last" are surnames too, so alone they head a list only from its top.
    const bool names = header.columns[full_name] || header.columns[first_name] ||
                       ((header.columns[person] || header.columns[last_name]) && (row == 0 || header.likelihood > 5));
    if (names && (!best || header.likelihood > best->likelihood)) best = header;
  }
  return best;
}

RosterRow pupil_in(const CsvRow& row, const Header& header) {
  const auto cell = [&](Heading heading) {
    const std::optional<std::size_t> column = header.columns[heading];
    return column && *column < row.cells.size() ? row.cells[*column] : std::string();
  };
  // Beside a first name or a surname alone, "Name" is the other half, as in "Vorname, Name".
  std::string name = cell(full_name);
  if (header.columns[first_name] && !header.columns[last_name] && !name.starts_with(cell(first_name))) {
    name = cell(first_name) + " " + name;
  } else if (header.columns[last_name] && !header.columns[first_name] && !name.ends_with(cell(last_name))) {
    name += " " + cell(last_name);
  }
  if (name.empty()) name = cell(first_name) + " " + cell(last_name);
  if (trimmed(name).empty() && !header.columns[full_name]) name = cell(person);
  return {tidied(name), cell(kind_column), cell(size_column), cell(level_column), row.line};
}

std::vector<RosterRow> pupils_under(const Csv& csv, const Header& header, const std::string& file) {
  yaml::Mistakes mistakes;
  const CsvRow& headings = csv.rows[header.row];
  if (!header.repeated.empty()) {
    mistakes.add({fmt::format("two columns are headed {}", yaml::cited(header.repeated)),
                  "rename or remove one",
                  {file, headings.line}});
  }
  std::vector<RosterRow> pupils;
  for (std::size_t i = header.row + 1; i < csv.rows.size(); ++i) {
    if (csv.rows[i].cells == headings.cells) continue;
    RosterRow pupil = pupil_in(csv.rows[i], header);
    if (!pupil.name.empty()) {
      pupils.push_back(std::move(pupil));
    } else if (!(pupil.kind + pupil.size + pupil.level).empty()) {
      mistakes.add({"this row sets work but names no pupil", "give it a name, or clear it", {file, pupil.line}});
    }
  }
  mistakes.finish();
  return pupils;
}

// A line is one name, even "Lee, Sam", unless it plainly has several columns.
bool has_columns(std::string_view line, bool only_line) {
  const std::vector<std::string_view> parts = split(line, ',');
  const auto is_setting = [](std::string_view part) {
    return parse_number(part) || parse_kind(part) || parse_level(Kind::calcudoku, part) ||
           parse_level(Kind::kakuro, part) || part.find('@') != std::string_view::npos;
  };
  return line.find_first_of(";\t") != std::string_view::npos || (only_line && parts.size() > 2) ||
         (parts.size() > 1 && std::any_of(parts.begin() + 1, parts.end(), is_setting));
}

// Without the bullet or number of a typed list, or the empty columns of a spreadsheet.
std::string_view bare_name(std::string_view line) {
  constexpr std::string_view padding = " \t,;";
  line.remove_prefix(std::min(line.find_first_not_of(padding), line.size()));
  line = line.substr(0, line.find_last_not_of(padding) + 1);
  const std::string_view after_number = line.substr(std::min(line.find_first_not_of("0123456789"), line.size()));
  for (const std::string_view bullet : {"- ", "* ", "• ", ". ", ") ", ".\t"}) {
    if (after_number.starts_with(bullet)) return trimmed(after_number.substr(bullet.size()));
  }
  return line;
}

std::vector<RosterRow> list_of_names(std::string_view text, int header_line, const std::string& file) {
  const std::vector<std::string_view> lines = split(text, '\n');
  const bool only_line = trimmed(text).find('\n') == std::string_view::npos;
  std::vector<RosterRow> pupils;
  for (int line = header_line + 1; line <= static_cast<int>(lines.size()); ++line) {
    const std::string_view name = bare_name(lines[line - 1]);
    if (is_remark(name) || lower_case(name).starts_with("sep=")) continue;
    if (has_columns(name, only_line)) {
      throw Error(Failure::bad_input, "this row has several columns, and no header says which is the name",
                  "add a first row such as `Name,Level`, or put one name on each line",
                  {.file = file, .line = line, .text = std::string(lines[line - 1])});
    }
    Csv unquoted = split_csv(name, '\0');
    if (unquoted.open_quote_line != 0) {
      throw Error(Failure::bad_input, "this quotation mark is never closed", "remove it", {file, line});
    }
    if (!unquoted.rows.empty()) pupils.push_back({.name = std::move(unquoted.rows[0].cells[0]), .line = line});
  }
  return pupils;
}

std::vector<RosterRow> pupils_in(std::string_view text, const std::string& file) {
  Csv table;
  std::optional<Header> header;
  for (const char separator : {',', ';', '\t', '|'}) {
    Csv csv = split_csv(text, separator);
    const std::optional<Header> found = header_in(csv);
    if (!found || (header && found->likelihood <= header->likelihood)) continue;
    header = found;
    table = std::move(csv);
  }
  if (!header) return list_of_names(text, 0, file);
  if (table.open_quote_line != 0) {
    throw Error(Failure::bad_input, "this quotation mark is never closed", "close it or remove it",
                {file, table.open_quote_line});
  }
  const CsvRow& headings = table.rows[header->row];
  return headings.cells.size() == 1 ? list_of_names(text, headings.line, file) : pupils_under(table, *header, file);
}

}  // namespace

std::vector<RosterRow> parse_roster(std::string bytes, const std::string& file) {
  std::vector<RosterRow> pupils = pupils_in(files::decode_text(std::move(bytes), file), file);
  if (pupils.empty()) {
    throw Error(Failure::bad_input, "this roster names no pupil", "put one name on each line", {file});
  }
  return pupils;
}

}  // namespace cagepress::recipe

#include "recipe/read/roster/list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "base/table/table.hpp"
#include "base/text.hpp"
#include "puzzles/model/names.hpp"
#include "recipe/read/phrases.hpp"
#include "recipe/read/roster/header.hpp"
#include "recipe/read/roster/notes.hpp"

namespace cagepress::recipe::roster {
namespace {

Error no_name_column(Place place) {
  return {Failure::bad_input, "this row has several columns, and no header says which is the name",
          "head the pupils' column `Name`, in a first row such as `Name,Level`, or put one name on each line",
          std::move(place)};
}

bool has_small_letter(std::string_view text) {
  return std::ranges::any_of(text, [](char c) { return c >= 'a' && c <= 'z'; });
}

// Whether what follows a comma could be the first name in "Lee, Sam".
bool is_first_name(std::string_view part, std::string_view surname) {
  const std::string_view word = trimmed(part);
  if (word.size() < (part.starts_with(' ') ? 1 : 2) || std::ranges::any_of(word, is_digit)) return false;
  const auto has_such_level = [&](Kind kind) { return parse_level(kind, word).has_value(); };
  if (parse_kind(word) || std::ranges::any_of(all_kinds, has_such_level)) return false;
  const bool small = word.front() >= 'a' && word.front() <= 'z' && lower_case(surname) != surname;
  const bool code = word.size() > 2 && has_small_letter(surname) &&
                    std::ranges::all_of(word, [](char c) { return (c >= 'A' && c <= 'Z') || c == '/'; });
  return !small && (!code || word == "III");
}

bool has_columns(std::string_view line, std::string_view unquoted) {
  if (line.find_first_of(";\t|") != std::string_view::npos) return true;
  const std::vector<table::Row> rows = table::split_csv(line, ',').rows;
  if (rows.empty() || rows.front().cells.size() == 1) return false;
  const std::vector<std::string_view> parts = split(unquoted, ',');
  return line.starts_with('"') || parts.size() < 2 || is_data(unquoted) || !is_first_name(parts[1], parts[0]);
}

// Without the bullet or number of a typed list, or the empty columns of a spreadsheet.
std::string_view bare_name(std::string_view line) {
  constexpr std::string_view padding = " \t,;|";
  line.remove_prefix(std::min(line.find_first_not_of(padding), line.size()));
  line = line.substr(0, line.find_last_not_of(padding) + 1);
  const std::string_view after_number = line.substr(std::min(line.find_first_not_of("0123456789"), line.size()));
  for (const std::string_view bullet : {"- ", "* ", "• ", ". ", ") ", ".\t"}) {
    if (after_number.starts_with(bullet)) return trimmed(after_number.substr(bullet.size()));
  }
  return line;
}

// "García López, Ana" cannot be told from a whole name with a note after it.
bool may_end_in_note(const Entry& entry) {
  const std::size_t comma = entry.pupil.name.find(',');
  return comma != std::string::npos && entry.pupil.name.find(' ') < comma;
}

bool has_tight_comma(const Entry& entry) {
  const std::size_t comma = entry.pupil.name.find(',');
  return comma != std::string::npos && entry.pupil.name[comma + 1] != ' ';
}

// A spreadsheet puts no space after its commas, so "Lee,Sam" is a name only in a list of such names, with surnames of
// one word and first names that differ.
bool are_two_columns(const std::vector<Entry>& tight, const std::vector<Entry>& all) {
  const auto second = [](const Entry& entry) { return entry.pupil.name.substr(entry.pupil.name.find(',') + 1); };
  const auto has_comma = [](const Entry& entry) { return commas_in(entry.pupil.name) > 0; };
  const auto is_answer = [](const std::string& word) {
    return is_among(folded(word),
                    "girl boy male female yes no none junge mädchen ja nein fille garçon oui non niña niño sí");
  };
  std::set<std::string> seconds;
  for (const Entry& entry : tight) seconds.insert(second(entry));
  const bool headed = heading_of(second(tight.front())) || heads_other_data(second(tight.front()));
  return headed || 2 * std::ranges::count_if(all, has_comma) <= std::ssize(all) ||
         2 * std::ranges::count_if(tight, may_end_in_note) >= std::ssize(tight) || 2 * seconds.size() <= tight.size() ||
         std::ranges::any_of(seconds, is_answer);
}

Entry entry_for(std::string_view cell, int line) {
  Entry entry{{.name = without_note(cell), .line = line}};
  entry.had_note = entry.pupil.name != cell;
  return entry;
}

// A first line with a gap under it, and none under the next, may be a title.
std::vector<Entry> with_top_marked(std::vector<Entry> entries) {
  const auto gap_under = [&](std::size_t i) { return entries[i + 1].pupil.line > entries[i].pupil.line + 1; };
  if (entries.size() > 2) entries.front().apart = gap_under(0) && !gap_under(1);
  return entries;
}

}  // namespace

std::vector<Entry> list_in_text(std::string_view text, int header_line, const std::string& file,
                                yaml::Mistakes& mistakes) {
  const std::vector<std::string_view> lines = split(text, '\n');
  std::vector<Entry> entries;
  std::vector<Entry> tight;
  std::vector<int> padded_lines;
  const auto quoting = [&](int line) {
    return Place{.file = file, .line = line, .text = std::string(lines[line - 1])};
  };
  for (int line = header_line + 1; line <= static_cast<int>(lines.size()); ++line) {
    const std::string_view typed = bare_name(lines[line - 1]);
    if (typed.empty() || is_remark(typed)) continue;
    const table::Csv unquoted = table::split_csv(typed, '\0');
    if (unquoted.open_quote_line != 0) {
      throw Error(Failure::bad_input, "this quotation mark is never closed", "remove it", {file, line});
    }
    const std::string name = unquoted.rows.empty() ? "" : tidied(unquoted.rows[0].cells[0]);
    if (has_columns(without_note(replaced(typed, "\t", "|")), without_note(name))) throw no_name_column(quoting(line));
    if (typed.find("   ") != std::string_view::npos) padded_lines.push_back(line);
    if (name.empty()) continue;
    entries.push_back(entry_for(name, line));
    if (!typed.starts_with('"') && has_tight_comma(entries.back())) tight.push_back(entries.back());
  }
  // Columns may be lined up with spaces.
  if (padded_lines.size() * 2 > entries.size() + 1) throw no_name_column(quoting(padded_lines.front()));
  if (!tight.empty() && are_two_columns(tight, entries)) throw no_name_column(quoting(tight.front().pupil.line));
  const auto warn = [&](const RosterRow& one, std::string_view if_right) {
    mistakes.add(
        {fmt::format("each line is printed whole, as the name {}", yaml::cited(one.name)),
         fmt::format("if that is right, {}; to print only what is before the comma, make the first row `Name,Note`",
                     if_right),
         {file, one.line},
         true});
  };
  if (!tight.empty()) {
    warn(tight.front().pupil, "type a space after each comma");
  } else if (header_line == 0 && std::ranges::count_if(entries, may_end_in_note) * 2 > std::ssize(entries)) {
    warn(std::ranges::find_if(entries, may_end_in_note)->pupil, "add a first row `Name`");
  }
  return with_top_marked(std::move(entries));
}

std::vector<Entry> list_in_sheet(Rows rows, const std::string& file) {
  std::vector<Entry> entries;
  for (const Row& row : rows) {
    if (filled_cells(row) > 1) throw no_name_column({file, row.line});
    // A title or a note may stand in a column of its own.
    entries.push_back(entry_for(bare_name(row.cells.back()), row.line));
    entries.back().stray = cell_at(row, rows[rows.size() / 2].cells.size() - 1).empty();
  }
  return with_top_marked(std::move(entries));
}

}  // namespace cagepress::recipe::roster

#include "recipe/read/roster/body.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "base/text.hpp"
#include "recipe/read/roster/names.hpp"
#include "recipe/read/roster/work.hpp"

namespace cagepress::recipe::roster {
namespace {

bool says_the_same(const Row& one, const Row& other) {
  for (std::size_t column = 0; column < one.cells.size(); ++column) {
    if (folded(one.cells[column]) != folded(cell_at(other, column))) return false;
  }
  return filled_cells(one) > 1 || filled_cells(other) == 1;
}

// With words before the name, a row that is too long may have pushed something else into the name's column.
void report_overflow(const Row& row, const Row& headings, const NameColumns& names, const std::string& file,
                     yaml::Mistakes& mistakes) {
  const auto is_blank = [](const std::string& cell) { return cell.empty(); };
  const std::span<const std::string> cells = row.cells;
  if (cells.size() <= headings.cells.size() || std::ranges::all_of(cells.subspan(headings.cells.size()), is_blank)) {
    return;
  }
  const bool safe = std::ranges::all_of(cells.first(names.leftmost()),
                                        [](const std::string& cell) { return cell.empty() || parse_number(cell); });
  mistakes.add({safe ? fmt::format("this row has more cells than the header; its name is read as {}",
                                   yaml::cited(names.name_in(row)))
                     : "this row has more cells than the header, so its name is in doubt",
                "give every column a heading, and put \"quotation marks\" around a cell that holds a comma",
                {file, row.line},
                safe});
}

// A form that parents fill in has their own `Name`, and then the child's.
NameColumns pupils_names(const Header& header, const Row& headings, Rows body, const std::string& file,
                         yaml::Mistakes& mistakes) {
  NameColumns usual(header, headings, body);
  NameColumns own(header_of_pupils_own(headings), headings, body);
  if (!own.names_others_than(usual, body)) return usual;
  mistakes.add({fmt::format("the names come from the column {}, and not from {}, which names other people",
                            yaml::cited(headings.cells[own.leftmost()]), yaml::cited(headings.cells[usual.leftmost()])),
                "change the heading of the column that does not hold the pupils, as to `Parent`",
                {file, headings.line},
                true});
  return own;
}

// The index of the first row of the foot, whose rows each lack words that the top rows all have, such as a class or
// a date of birth. Marks and work may be blank for anybody.
std::size_t start_of_foot(const Header& header, const WorkColumns& work, Rows rows) {
  const Rows body = rows.subspan(header.row + 1);
  std::vector<std::size_t> usual;
  for (std::size_t column = 0; body.size() > 2 && column < rows[header.row].cells.size(); ++column) {
    const auto is_used = [&](const std::optional<Heading>& heading) { return heading && heading->column == column; };
    const auto has_words = [&](const Row& row) {
      const std::string_view cell = cell_at(row, column);
      return cell.size() > 4 || cell.find_first_not_of("0123456789.,%") != std::string_view::npos;
    };
    if (std::ranges::any_of(header.headings, is_used) || work.uses(column)) continue;
    if (std::ranges::all_of(body.first(std::max<std::size_t>(2, body.size() / 2)), has_words)) usual.push_back(column);
  }
  const auto is_thin = [&](const Row& row) {
    return !usual.empty() &&
           std::ranges::all_of(usual, [&](std::size_t column) { return cell_at(row, column).empty(); });
  };
  return std::find_if_not(rows.rbegin(), rows.rend(), is_thin).base() - rows.begin();
}

}  // namespace

std::vector<Entry> entries_under(const Header& header, Rows rows, bool ragged, const std::string& file,
                                 yaml::Mistakes& mistakes) {
  const Row& headings = rows[header.row];
  const Rows body = rows.subspan(header.row + 1);
  if (!header.repeated.empty()) {
    mistakes.add({fmt::format("two columns are headed {}", yaml::cited(header.repeated)),
                  "rename or remove one",
                  {file, headings.line}});
  }
  const NameColumns names = pupils_names(header, headings, body, file, mistakes);
  const WorkColumns work(header, headings, body);
  const std::size_t foot = start_of_foot(header, work, rows);
  work.warn(file, mistakes);
  const bool mostly_full =
      share_of(body, names.leftmost(), [](const std::string&, const Row& row) { return filled_cells(row) > 2; }) > 0.5;

  std::vector<Entry> entries;
  bool other_table = false;
  std::set<std::pair<std::string, std::string>> met;
  std::vector<int> repeats;
  for (std::size_t i = header.row + 1; i < rows.size(); ++i) {
    const Row& row = rows[i];
    if (names.is_header(row) || row.cells == headings.cells) {
      if (says_the_same(row, headings)) {
        other_table = false;
        continue;
      }
      other_table = other_table || (filled_cells(row) > 1 && (row.after_gap || rows[i - 1].after_gap));
    }
    Entry entry{work.work_in(row)};
    entry.pupil.name = names.name_in(row);
    entry.had_note = names.has_note(row);
    entry.apart = i >= foot;
    // A title or a footnote stands alone, after a gap. So may a new pupil, but in fewer words.
    const bool wordy = std::ranges::count(entry.pupil.name, ' ') > 3 || std::ranges::any_of(entry.pupil.name, is_digit);
    const bool titles = i + 1 < rows.size() && names.is_header(rows[i + 1]);
    const bool alone = filled_cells(row) == 1 && row.after_gap && ((mostly_full && wordy) || titles);
    const bool adult = header[Holds::role] && is_adult_role(cell_at(row, header[Holds::role]->column));
    entry.stray = other_table || alone || adult;
    // Some grade books have a row for each piece of work. A name alone may be two pupils', but not with one address.
    const auto address =
        std::ranges::find_if(row.cells, [](const std::string& cell) { return cell.find('@') != std::string::npos; });
    if (!entry.stray && !entry.pupil.name.empty() && address != row.cells.end() &&
        !met.emplace(entry.pupil.name, *address).second) {
      repeats.push_back(row.line);
    } else if (!entry.pupil.name.empty()) {
      if (ragged && !entry.stray) report_overflow(row, headings, names, file, mistakes);
      if (!entry.stray && names.has_line_break(row)) {
        mistakes.add({fmt::format("this name has several lines, and is printed as {}", yaml::cited(entry.pupil.name)),
                      "put the name on one line, and any note in a column of its own",
                      {file, row.line},
                      true});
      }
      entries.push_back(std::move(entry));
    } else if (!other_table && work.sets_work(row)) {
      mistakes.add({"this row sets work but names no pupil", "give it a name, or clear it", {file, row.line}});
    }
  }
  if (!repeats.empty()) {
    mistakes.add({fmt::format("left out {} with the name and e-mail address of an earlier one",
                              counted(std::ssize(repeats), "row")),
                  "if these are different pupils, add an initial to a name",
                  {file, repeats.front()},
                  true});
  }
  return entries;
}

}  // namespace cagepress::recipe::roster

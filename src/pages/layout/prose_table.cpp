#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "base/stop.hpp"
#include "base/text.hpp"
#include "pages/layout/passages.hpp"
#include "pages/layout/typeset.hpp"

namespace cagepress::pages {
namespace {

using recipe::TableRow;

constexpr double ems_between_columns = 1.2;

// What a column needs, in ems: to break no ordinary word, and to break no line.
struct ColumnNeeds {
  double least = 1;
  double most = 1;
};

frame::TextStyle row_style(frame::TextStyle style, bool head) {
  if (head) style.emphasis = frame::Emphasis::bold;
  return style;
}

// Of the widest line, when lines break at `measure`.
double ems_of(const recipe::Words& words, const frame::TextStyle& style, double measure) {
  const frame::Frame set = frame::paragraph(words, style, style.size * measure);
  return frame::ink_of(set).value_or(frame::Box{}).right / style.size + 0.3;
}

std::vector<ColumnNeeds> needs_of(const std::vector<TableRow>& rows, const frame::TextStyle& style) {
  constexpr double longest_word = 9;
  constexpr double longest_line = 60;
  std::vector<ColumnNeeds> columns(rows.front().cells.size());
  for (const TableRow& row : rows) {
    stop_if_asked();
    for (std::size_t column = 0; column < columns.size(); ++column) {
      const TableRow::Cell& cell = row.cells[column];
      ColumnNeeds& needs = columns[column];
      const std::string text = replaced(recipe::plain_text(cell.words), "\n", " ");
      const std::string_view word = std::ranges::max(split(text, ' '), {}, &std::string_view::size);
      const double line = ems_of(cell.words, row_style(style, &row == rows.data()), longest_line);
      const recipe::Words alone{{std::string(word)}};
      const double word_ems = word.size() == text.size() ? line : ems_of(alone, style, longest_line) * 1.15;
      needs.least = std::max({needs.least, std::min({word_ems, line, longest_word}), cell.pictures.empty() ? 0 : 6.0});
      needs.most = std::max({needs.most, needs.least, line, cell.pictures.empty() ? 0 : 12.0});
    }
  }
  return columns;
}

frame::Frame set_cell(const TableRow::Cell& cell, const ProseLook& look, Length width) {
  std::vector<frame::Frame> parts;
  parts.reserve(cell.pictures.size() + 1);
  for (const recipe::Illustration& picture : cell.pictures)
    parts.push_back(set_illustration(picture, look, {width, look.room.height * 0.6}));
  if (parts.empty() || !cell.words.empty())
    parts.push_back(frame::paragraph(cell.words, look.style, width, cell.align));
  return frame::stacked(std::move(parts), look.style.size * 0.3);
}

}  // namespace

Blocks set_table(const recipe::Passage& table, const ProseLook& look, Length width) {
  const std::vector<ColumnNeeds> needs = needs_of(table.rows, look.style);
  const double gaps = ems_between_columns * static_cast<double>(needs.size() - 1);
  ColumnNeeds all{gaps, gaps};
  for (const ColumnNeeds& column : needs) all = {all.least + column.least, all.most + column.most};
  ProseLook cells = look;
  const Length em = cells.style.size = std::min(look.style.size, width / all.least);
  if (em < look.edition.smallest_type()) {
    throw Error(Failure::unmet, fmt::format("this table of {} columns is too wide for the page", needs.size()),
                "divide it into tables of fewer columns");
  }
  // Columns that would wrap share the room by their need, and then all share what is left.
  const double spare = width / em - all.least;
  const double share = all.most > all.least ? std::min(1.0, spare / (all.most - all.least)) : 1;
  const double extra = (spare - share * (all.most - all.least)) / static_cast<double>(needs.size());

  const frame::Stroke fine{look.edition.thinnest_line(), look.style.colour};
  const frame::Stroke heavy{std::max(look.edition.rule().width, points(1)), look.style.colour};
  const auto set_row = [&](const TableRow& row) {
    stop_if_asked();
    const bool head = &row == table.rows.data();
    cells.style = row_style(look.style, head);
    cells.style.size = em;
    frame::Frame words{.width = width};
    Length left;
    for (std::size_t column = 0; column < needs.size(); ++column) {
      const Length measure = em * (needs[column].least + share * (needs[column].most - needs[column].least) + extra);
      frame::Frame cell = set_cell(row.cells[column], cells, measure);
      words.height = std::max(words.height, cell.height);
      words.place(std::move(cell), {left, {}});
      left += measure + em * ems_between_columns;
    }
    if (words.height > look.room.height * 0.9)
      throw Error(Failure::unmet, "this row of the table is too tall for the page", "divide it into several rows");
    const bool last = &row == &table.rows.back();
    return frame::stacked({vertical_space({}), std::move(words), horizontal_rule(width, head || last ? heavy : fine)},
                          em * 0.28);
  };

  // Markdown has no table without a head, so people leave its cells empty.
  const bool headed = std::ranges::any_of(table.rows.front().cells, [](const TableRow::Cell& cell) {
    return !cell.words.empty() || !cell.pictures.empty();
  });
  frame::Frame head = horizontal_rule(width, heavy);
  if (headed)
    head = frame::stacked({head, blaming(table.rows.front().place, [&] { return set_row(table.rows.front()); })});
  Blocks blocks{{.content = Rows{{head}}, .keep_with_next = table.rows.size() > 1}};
  for (const TableRow& row : std::span(table.rows).subspan(1)) {
    Rows set{{blaming(row.place, [&] { return set_row(row); })}};
    if (head.height + set.rows.front().height <= look.room.height) set.head = head;
    blocks.push_back({std::move(set)});
  }
  return blocks;
}

}  // namespace cagepress::pages

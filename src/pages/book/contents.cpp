#include <algorithm>

#include "pages/book/parts.hpp"
#include "pages/book/prose.hpp"
#include "pages/layout/typeset.hpp"

namespace cagepress::pages::book {
namespace {

struct ContentsColumns {
  Length width{};
  Length number{};  // Chapters' numbers; 0 if there are none.
  Length folio{};
};

frame::TextStyle entry_style(const edition::Edition& edition, int depth) {
  return depth == 0 ? edition.style(edition::Type::subheading, 0.96) : edition.style(edition::Type::body, 0.96);
}

Group contents_line(const edition::Edition& edition, const Entry& entry, int line, const ContentsColumns& columns,
                    double spacing) {
  const frame::TextStyle style = entry_style(edition, entry.depth);
  const Length em = edition.style(edition::Type::body).size;
  const Length left = columns.number + (entry.depth > 0 && columns.number == Length{} ? em : Length{});
  const Length measure = columns.width - columns.folio - left;
  const bool ruled = edition.theme.design == edition::Design::modern;
  const Length above = em * (entry.depth == 0 ? 0.95 : 0.2) * spacing;

  frame::Frame row{.width = columns.width, .height = above};
  if (ruled && entry.depth == 0) {
    row.place(horizontal_rule(columns.width, {.width = edition.thinnest_line()}), {{}, above * 0.5});
    row.height += em * 0.1;
  }
  if (!entry.number.empty()) row.place(frame::line(entry.number, style), {{}, row.height});

  std::vector<frame::Frame> rows = frame::lines(entry.title, style, measure);
  constexpr std::size_t most_lines = 4;
  if (rows.empty() || rows.size() > most_lines) rows = {elided_line(entry.title, style, measure)};
  const Length text_end = left + frame::ink_of(rows.back()).value_or(frame::Box{}).right;
  Length last_top;
  for (frame::Frame& text : rows) {
    last_top = row.height;
    row.height += text.height;
    row.place(std::move(text), {left, last_top});
  }

  if (!ruled) {
    const Length start = text_end + em * 0.5;
    frame::Frame leader = dotted_rule(edition, columns.width - columns.folio + em * 0.3 - start, em * 0.45);
    const Length top = last_top + frame::line("1", style).baseline - leader.height;
    row.place(std::move(leader), {start, top});
  }
  Group whole = grouped(std::move(row));
  whole.items.push_back({ContentsFolio{line, style, columns.width}, {{}, last_top}});
  return whole;
}

Blocks contents_blocks(const Book& book, std::span<const Entry> entries, double spacing) {
  const frame::TextStyle style = entry_style(book.edition, 0);
  ContentsColumns columns{.width = book.text_room().width};
  columns.folio = frame::line(book.puzzles.size() > 250 ? "88888" : "888", style).width + style.size * 0.6;
  for (const Entry& entry : entries) {
    if (entry.number.empty()) continue;
    columns.number = std::max(columns.number, frame::line(entry.number, style).width + style.size * 0.9);
  }

  Blocks blocks{{Heading{book.say("book.contents"), 0}}};
  for (const Entry& entry : entries) {
    if (!entry.listed) continue;
    // A chapter's own lines stay with it.
    if (entry.depth > 0) blocks.back().keep_with_next = true;
    const int line = static_cast<int>(blocks.size()) - 1;
    blocks.push_back(table_row(contents_line(book.edition, entry, line, columns, spacing)));
  }
  return blocks;
}

}  // namespace

Pages contents_pages(const Book& book, std::span<const Entry> entries) {
  Pages open = flowed_pages(book, contents_blocks(book, entries, 1));
  Pages close = open.size() > 1 ? flowed_pages(book, contents_blocks(book, entries, 0.45)) : open;
  Pages part = close.size() < open.size() ? std::move(close) : std::move(open);
  part.entries.front().listed = false;
  return part;
}

}  // namespace cagepress::pages::book

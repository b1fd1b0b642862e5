#include <algorithm>
#include <utility>

#include "pages/layout/typeset.hpp"
#include "pages/lesson/guide.hpp"

namespace cagepress::pages::lesson {
namespace {

// The forced clues of one operation and number of cells.
struct TableGroup {
  std::string stub{};
  std::vector<std::pair<std::string, std::string>> entries{};  // A clue, and its digits.
};

std::vector<TableGroup> groups_for(const Setting& setting, Kind kind, const std::vector<words::ForcedClues>& table) {
  const Puzzle blank;
  const words::Names names(blank, setting.language);
  std::vector<TableGroup> groups;
  for (const auto& [cells, operation, clues] : table) {
    groups.push_back({setting.say("table.cells", {{"count", cells}})});
    const std::string sign = has_operations(kind) ? setting.language.sign(operation) : "";
    for (const auto& [target, digits] : clues) {
      groups.back().entries.emplace_back(std::to_string(target) + sign, names.combination(digits, operation));
    }
  }
  return groups;
}

frame::Frame table_rule(const Setting& setting) {
  const Length air = setting.edition.style(edition::Type::caption).size * 0.2;
  return frame::stacked(
      {vertical_space(air), horizontal_rule(setting.room.width, setting.edition.rule()), vertical_space(air)});
}

Blocks set_table(const Setting& setting, const std::vector<TableGroup>& groups) {
  frame::TextStyle plain = setting.edition.style(edition::Type::caption, setting.edition.large_print ? 1 : 1.06);
  plain.emphasis = frame::Emphasis::regular;
  frame::TextStyle bold = plain;
  bold.emphasis = frame::Emphasis::bold;
  const Length em = plain.size;
  const Length width = setting.room.width;
  Length stub;
  Length clue;
  for (const TableGroup& group : groups) {
    stub = std::max(stub, frame::line(group.stub, plain).width + em);
    for (const auto& entry : group.entries) clue = std::max(clue, frame::line(entry.first, bold).width);
  }

  Blocks table;
  for (const TableGroup& group : groups) {
    Length widest;
    for (const auto& entry : group.entries) widest = std::max(widest, frame::line(entry.second, plain).width);
    widest += clue + em * 0.5;
    // Halving keeps the columns of long combinations under those of short ones.
    int columns = 4;
    while (columns > 1 && (widest + em * 0.6) * columns > width - stub) columns /= 2;
    const Length left = std::max(Length{}, std::min(stub, width - widest));

    std::vector<frame::Frame> rows{table_rule(setting)};
    if (left < stub) rows.push_back(frame::line(group.stub, plain));
    for (std::size_t first = 0; first < group.entries.size(); first += columns) {
      frame::Frame row{.width = width, .height = em * plain.leading};
      if (first == 0 && left >= stub) row.place(frame::line(group.stub, plain), {});
      for (int column = 0; column < columns && first + column < group.entries.size(); ++column) {
        const auto& [target, digits] = group.entries[first + column];
        const Length x = left + (width - left) / columns * column;
        row.place(frame::aligned(frame::line(target, bold), clue, frame::Align::right), {x, {}});
        frame::Frame words = frame::paragraph(digits, plain, width - x - clue - em * 0.49);
        row.height = std::max(row.height, words.height);
        row.place(std::move(words), {x + clue + em * 0.49, {}});
      }
      rows.push_back(std::move(row));
      // A rule stays with the row next to it.
      if (&group == &groups.back() && first + columns >= group.entries.size()) rows.push_back(table_rule(setting));
      table.push_back(table_row(grouped(frame::stacked(std::exchange(rows, {})))));
    }
  }
  return together(std::move(table));
}

}  // namespace

Blocks forced_tables(const Setting& setting, const words::Guide& guide) {
  const words::Rules& rules = guide.rules;
  Blocks tables;
  for (const auto& [top, table] : guide.tables) {
    if (rules.tops.size() > 1) tables.push_back({Heading{setting.say("table.size", {{"size", top}}), 2}});
    append(tables, set_table(setting, groups_for(setting, rules.kind, table)));
  }
  if (tables.empty()) return {};
  Blocks blocks{{Heading{setting.say("table.title"), 1}},
                {Paragraph{setting.say("table." + std::string(id_of(rules.kind)))}, true, true}};
  append(blocks, std::move(tables));
  return blocks;
}

}  // namespace cagepress::pages::lesson

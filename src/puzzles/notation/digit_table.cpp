#include <fmt/format.h>

#include "base/text.hpp"
#include "puzzles/model/rules.hpp"
#include "puzzles/notation/decode.hpp"
#include "puzzles/notation/formats.hpp"
#include "puzzles/notation/sudoku_line.hpp"

namespace cagepress::notation {
namespace {

struct LabelledTable {
  bool answer = false;
  int line = 0;
  std::string cells{};
};

// Leaves `lines` alone if there is no label. It takes rows until it has `wanted` cells or meets something else.
std::optional<LabelledTable> take_labelled_table(Lines& lines, std::size_t wanted) {
  Lines ahead = lines;
  if (ahead.line().empty()) ahead.skip_gap();
  if (ahead.line().empty() || ahead.line().size() > 12 || !is_letter(ahead.line().front())) return std::nullopt;
  std::string label = lower_case(ahead.line());
  if (label.ends_with(':')) label.pop_back();
  if (!is_one_of(label, {"answer", "solution", "lösung", "réponse", "solución", "entries"})) return std::nullopt;
  LabelledTable table{.answer = label != "entries", .line = ahead.number()};
  ahead.advance();
  for (ahead.skip_gap(); !ahead.line().empty(); ahead.advance()) {
    const std::string row = plain(ahead.line());
    if (is_rule(row)) continue;
    if (table.cells.size() >= wanted || !made_of(row, "0123456789._#\\ \t,|[]")) break;
    for (const std::string_view word : words_of(row, " \t,|[]")) table.cells += word;
  }
  // With no digits under it, the word heads a column of a spreadsheet.
  if (table.cells.empty()) return std::nullopt;
  lines = ahead;
  return table;
}

}  // namespace

bool read_labelled_digits(Lines& lines, Entry& entry) {
  const std::size_t wanted = cell_count(entry.puzzle);
  const std::optional<LabelledTable> table = take_labelled_table(lines, wanted);
  if (!table) return false;
  if (table->cells.size() != wanted) {
    throw Refusal(fmt::format("this table has {} cells, but its puzzle has {}", table->cells.size(), wanted),
                  "write . for an empty cell and # for a block", table->line);
  }
  (table->answer ? entry.solution : entry.entries) = typed_digits(table->cells);
  return true;
}

void skip_labelled_digits(Lines& lines) {
  while (take_labelled_table(lines, largest_kakuro_side * largest_kakuro_side)) continue;
}

}  // namespace cagepress::notation

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "puzzles/model/rules.hpp"
#include "puzzles/notation/alphabet.hpp"
#include "puzzles/notation/decode.hpp"
#include "puzzles/notation/drawing.hpp"
#include "puzzles/notation/formats.hpp"
#include "puzzles/notation/sudoku_line.hpp"
#include "puzzles/notation/variants.hpp"

namespace cagepress::notation {
namespace {

struct LabelledTable {
  enum class Holds : std::uint8_t { answer, entries, regions };
  Holds holds = Holds::answer;
  int line = 0;
  TypedCells cells{};
};

std::optional<LabelledTable::Holds> table_label(std::string_view line) {
  using enum LabelledTable::Holds;
  if (line.empty() || !is_letter(line.front())) return std::nullopt;
  // A spreadsheet fills up the row with empty fields.
  const std::string_view word = line.substr(0, line.find_last_not_of(",;") + 1);
  if (word.size() > 12) return std::nullopt;
  std::string label = lower_case(word);
  if (label.ends_with(':')) label.pop_back();
  if (is_one_of(label, {"regions", "regionen", "régions", "regiones"})) return regions;
  if (word != line) return std::nullopt;
  if (is_one_of(label, {"answer", "solution", "lösung", "réponse", "solución"})) return answer;
  return label == "entries" ? std::optional(entries) : std::nullopt;
}

// Leaves `lines` alone if there is no label. It takes rows until it has `wanted` cells or meets something else.
std::optional<LabelledTable> take_labelled_table(Lines& lines, std::size_t wanted, bool spelled) {
  Lines ahead = lines;
  for (int gap = 0; gap < 3 && made_of(ahead.line(), ",;"); ++gap) ahead.advance();
  const std::optional<LabelledTable::Holds> holds = table_label(ahead.line());
  if (!holds) return std::nullopt;
  LabelledTable table{*holds, ahead.number()};
  const bool lettered = spelled || holds == LabelledTable::Holds::regions;
  const auto fits = [&](char c) { return is_digit(c) || contains("._#\\ \t,;|[]+", c) || (lettered && is_letter(c)); };
  ahead.advance();
  for (ahead.skip_gap(); !ahead.line().empty(); ahead.advance()) {
    const std::string row = plain(ahead.line());
    if (is_rule(row)) continue;
    if (table.cells.size() >= wanted || !std::ranges::all_of(row, fits)) break;
    if (table_label(row) || parse_heading(row)) break;
    if (made_of(row, "|+ ")) continue;
    const std::vector<std::string_view> words = words_of(row, " \t,;|[]");
    const TypedCells marks =
        spelled ? marks_in_row(row) : single_marks(joined(TypedCells(words.begin(), words.end()), ""));
    table.cells.insert(table.cells.end(), marks.begin(), marks.end());
  }
  // With no digits under it, the word heads a column of a spreadsheet.
  if (table.cells.empty()) return std::nullopt;
  lines = ahead;
  return table;
}

// A Samurai's gaps are left blank.
TypedCells with_gaps_filled(const TypedCells& marks, const Puzzle& puzzle) {
  const std::vector<Cell> white = white_cells(puzzle);
  if (marks.size() != white.size()) return marks;
  TypedCells whole(cell_count(puzzle), ".");
  for (std::size_t at = 0; at < white.size(); ++at) whole[white[at]] = marks[at];
  return whole;
}

}  // namespace

std::string digit_table(const Puzzle& puzzle, const Grid& digits, std::span<const Cell> marked) {
  const bool jigsaw = !puzzle.regions.empty();
  const int tall = jigsaw ? 1 : has_boxes(puzzle.kind) ? puzzle.box_rows : puzzle.rows;
  const int wide = jigsaw ? 1 : has_boxes(puzzle.kind) ? puzzle.box_cols : puzzle.cols;
  const std::size_t figures = top_digit(puzzle) > 9 ? 2 : 1;
  Panes panes{puzzle.rows / tall, puzzle.cols / wide, wide * static_cast<int>(figures + 1) + 1};
  const auto pane_at = [&](Cell cell) {
    return row_of(puzzle, cell) / tall * panes.cols + column_of(puzzle, cell) / wide;
  };

  std::vector<std::string> signs(cell_count(puzzle), has_runs(puzzle.kind) ? "#" : " ");
  std::vector<int> areas(panes.rows * panes.cols, Panes::outside);
  for (const Cell cell : white_cells(puzzle)) {
    signs[cell] = digits.empty() || digits[cell] == 0 ? "." : std::to_string(digits[cell]);
    areas[pane_at(cell)] = jigsaw ? puzzle.regions[cell] : pane_at(cell);
  }
  std::vector<bool> is_marked(signs.size());
  for (const Cell cell : marked) is_marked[cell] = true;

  for (Cell first = 0; first < cell_count(puzzle); first += wide) {
    std::string& text = panes.texts.emplace_back();
    // Marked neighbours share one pair of brackets, which take the place of spaces and so keep the columns straight.
    bool open = false;
    for (Cell cell = first; cell < first + wide; ++cell) {
      text += is_marked[cell] == open ? ' ' : open ? ']' : '[';
      open = is_marked[cell];
      text.append(figures - std::min(figures, signs[cell].size()), ' ').append(signs[cell]);
    }
    if (open) text += ']';
  }
  return walled_table(panes, [&](int first, int second) {
    return (first == Panes::outside ? first : areas[first]) != areas[second] ? light_stroke : no_stroke;
  });
}

bool read_labelled_digits(Lines& lines, Entry& entry) {
  Puzzle& puzzle = entry.puzzle;
  const std::size_t wanted = cell_count(puzzle);
  const bool spelled = top_digit(puzzle) > 9 || entry.alphabet == Alphabet::letters;
  const std::optional<LabelledTable> table = take_labelled_table(lines, wanted, spelled);
  if (!table) return false;
  const TypedCells cells = puzzle.grids.empty() ? table->cells : with_gaps_filled(table->cells, puzzle);
  if (cells.size() != wanted) {
    throw Refusal(fmt::format("this table has {} cells, but its puzzle has {}", cells.size(),
                              puzzle.grids.empty() ? wanted : white_cells(puzzle).size()),
                  has_runs(puzzle.kind) ? "write . for an empty cell and # for a block" : "write . for an empty cell",
                  table->line);
  }
  if (table->holds == LabelledTable::Holds::regions) {
    std::vector<std::int64_t> labels;
    for (const std::string& mark : cells) labels.push_back(parse_whole(mark).value_or(100 + mark.front()));
    set_regions(labels, puzzle);
  } else {
    (table->holds == LabelledTable::Holds::answer ? entry.solution : entry.entries) =
        spelled ? digits_in(cells, puzzle.rows, entry.alphabet) : typed_digits(joined(cells, ""));
  }
  return true;
}

void skip_labelled_digits(Lines& lines) {
  while (take_labelled_table(lines, largest_kakuro_side * largest_kakuro_side, false)) continue;
}

}  // namespace cagepress::notation

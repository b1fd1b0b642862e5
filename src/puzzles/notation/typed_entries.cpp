#include "puzzles/notation/typed_entries.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

#include "base/text.hpp"
#include "cagepress/error.hpp"
#include "puzzles/model/rules.hpp"
#include "puzzles/notation/alphabet.hpp"
#include "puzzles/notation/decode.hpp"
#include "puzzles/notation/lines.hpp"

namespace cagepress::notation {
namespace {

constexpr std::string_view entry_signs = "0123456789._#\\ \t,;|[]>\"/";
constexpr std::string_view entries_hint = "type a row of digits on each line, with . for an empty cell";

std::vector<TypedCells> typed_entry_rows(const Puzzle& puzzle, std::string_view text, const std::string& file) {
  std::vector<TypedCells> rows;
  for (Lines lines(text); !lines.done(); lines.advance()) {
    std::string line = plain(lines.line());
    if (has_signs(puzzle.kind)) std::erase_if(line, [](char c) { return contains("<^v", c); });
    const bool drawn = made_of(line, "+-=|> \t");
    if (drawn || is_one_of(lower_case(line), {"entries", "entries:"})) continue;
    if (!made_of(line, entry_signs)) {
      throw Error(Failure::bad_input, excerpt(lines.line()) + " is not a row of a grid", std::string(entries_hint),
                  {file, lines.number()});
    }
    for (const std::string_view part : words_of(line, "/")) {
      std::string row;
      for (const std::string_view word : words_of(part, " \t,;|[]>\"")) row += word;
      if (!row.empty())
        rows.push_back(top_digit(puzzle) > 9 ? marks_in_row(replaced(part, ">", "")) : single_marks(row));
    }
  }
  return rows;
}

using EntryLayout = std::vector<std::vector<Cell>>;

// The ways to type a grid: whole; without the blocks of its top row and left column; without any blocks.
std::array<EntryLayout, 3> entry_layouts(const Puzzle& puzzle, const std::vector<Cell>& white) {
  std::array<EntryLayout, 3> layouts;
  for (EntryLayout& layout : layouts) layout.resize(puzzle.rows);
  for (Cell cell = 0; cell < cell_count(puzzle); ++cell) {
    const int row = row_of(puzzle, cell);
    const bool open = std::ranges::binary_search(white, cell);
    layouts[0][row].push_back(cell);
    if (open || (row > 0 && column_of(puzzle, cell) > 0)) layouts[1][row].push_back(cell);
    if (open) layouts[2][row].push_back(cell);
  }
  for (EntryLayout& layout : layouts) std::erase(layout, std::vector<Cell>());
  return layouts;
}

template <class Rows>
std::size_t cells_in_rows(const Rows& rows) {
  return std::accumulate(rows.begin(), rows.end(), std::size_t{0},
                         [](std::size_t sum, const auto& row) { return sum + row.size(); });
}

std::string size_mismatch(const Puzzle& puzzle, const std::vector<TypedCells>& rows, const EntryLayout& layout) {
  if (rows.size() < 2) {
    return fmt::format("this grid has {}, but the puzzle has {} to fill",
                       counted(static_cast<std::int64_t>(cells_in_rows(rows)), "cell"), cells_in_rows(layout));
  }
  const auto [typed, wanted] = std::ranges::mismatch(rows, layout, {}, &TypedCells::size, &std::vector<Cell>::size);
  if (rows.size() != layout.size())
    return fmt::format("this grid has {} rows, but the puzzle is {}×{}", rows.size(), puzzle.cols, puzzle.rows);
  return fmt::format("row {} of this grid, {}, has {}, but the puzzle's has {}", typed - rows.begin() + 1,
                     excerpt(joined(*typed, top_digit(puzzle) > 9 ? " " : "")), counted(std::ssize(*typed), "cell"),
                     wanted->size());
}

}  // namespace

bool is_typed_entries(std::string_view text) {
  return made_of(replaced(replaced(text, "\n", " "), "<", " "), entry_signs);
}

Grid typed_entries(const Puzzle& puzzle, std::string_view text, const std::string& file) {
  const std::vector<TypedCells> rows = typed_entry_rows(puzzle, text, file);
  const std::vector<Cell> white = white_cells(puzzle);
  const std::array<EntryLayout, 3> layouts = entry_layouts(puzzle, white);
  const auto* layout = std::ranges::find_if(layouts, [&](const EntryLayout& one) {
    return rows.size() == 1 ? rows.front().size() == cells_in_rows(one)
                            : std::ranges::equal(rows, one, {}, &TypedCells::size, &std::vector<Cell>::size);
  });
  TypedCells signs;
  for (const TypedCells& row : rows) signs.insert(signs.end(), row.begin(), row.end());
  const std::string hint = std::string(entries_hint) + (has_runs(puzzle.kind)   ? ", and # or nothing for a block"
                                                        : top_digit(puzzle) > 9 ? " and spaces between the cells"
                                                                                : "");
  if (layout == layouts.end()) {
    const bool blocks = rows.size() > 1 && joined(signs, "").find_first_of("#\\") != std::string::npos;
    const std::size_t meant = std::ssize(rows) == puzzle.rows && puzzle.grids.empty() ? 0 : blocks ? 1 : 2;
    throw Error(Failure::bad_input, size_mismatch(puzzle, rows, layouts[meant]), hint, {file});
  }
  Grid entries(cell_count(puzzle));
  auto next = signs.begin();
  for (const std::vector<Cell>& row : *layout) {
    for (const Cell cell : row) {
      const std::string& sign = *next++;
      const std::int64_t digit = has_digit(sign) ? parse_whole(sign).value_or(INT64_MAX) : 0;
      const bool open = std::ranges::binary_search(white, cell);
      if (open ? digit > top_digit(puzzle) || contains("#\\", sign) : digit != 0) {
        const std::string takes = open                   ? fmt::format("takes 1 to {}", top_digit(puzzle))
                                  : puzzle.grids.empty() ? "is a block"
                                                         : "is in no grid";
        throw Error(Failure::bad_input,
                    fmt::format("this grid has {} at {}, which {}", sign, cell_name(puzzle, cell), takes),
                    "check that it is this puzzle's grid", {file});
      }
      entries[cell] = static_cast<std::uint8_t>(digit);
    }
  }
  return entries;
}

}  // namespace cagepress::notation

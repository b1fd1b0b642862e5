#include <algorithm>

#include "base/text.hpp"
#include "puzzles/notation/decode.hpp"
#include "puzzles/notation/formats.hpp"
#include "puzzles/notation/typed_cages.hpp"

namespace cagepress::notation {
namespace {

struct ListedCage {
  TypedClue clue{};
  std::vector<RowColumn> cells{};
};

std::optional<RowColumn> parse_listed_cell(std::string_view word) {
  if (word.size() == 2 && is_digit(word[0]) && is_digit(word[1])) return RowColumn{word[0] - '0', word[1] - '0'};
  if (const std::optional<RowColumn> named = parse_row_column(word)) return named;
  const int row = word.size() <= 3 ? static_cast<int>(parse_number(word.substr(1)).value_or(0)) : 0;
  if (!is_letter(word[0]) || row == 0) return std::nullopt;
  return RowColumn{row - 1, lower_case(word)[0] - 'a'};
}

std::optional<ListedCage> parse_listed_cage(const Lines& lines) {
  const std::string line = lines.row();
  std::string_view text = line;
  const std::optional<TypedClue> clue = take_clue(text);
  if (!clue) return std::nullopt;
  ListedCage cage{*clue};
  for (const std::string_view word : words_of(text, " \t,;")) {
    const std::optional<RowColumn> cell = parse_listed_cell(word);
    if (!cell) return std::nullopt;
    cage.cells.push_back(*cell);
  }
  if (cage.cells.empty()) return std::nullopt;
  return cage;
}

}  // namespace

bool read_cage_list(Lines& lines, const Heading& heading, Entry& entry) {
  constexpr std::size_t most_cages = 1024;
  Lines ahead = lines;
  std::vector<ListedCage> listed;
  for (; listed.size() < most_cages; ahead.advance()) {
    std::optional<ListedCage> cage = parse_listed_cage(ahead);
    if (!cage) break;
    listed.push_back(std::move(*cage));
  }
  // Rows of a Sudoku that are typed in pairs would pass for a few cages.
  if (listed.size() < 3 || (listed.size() <= 4 && !heading.kind && !listed[0].clue.operation)) return false;
  lines = ahead;
  if (!lines.line().empty() && !lines.line().starts_with('#') && !parse_heading(lines.line())) {
    const Refusal mistyped(excerpt(lines.line()) + " is not a cage",
                           "write its clue and its cells, such as `12+ r1c1 r1c2`", lines.number());
    lines.skip_paragraph();
    throw mistyped;
  }

  int side = heading.rows;
  for (const ListedCage& cage : listed) {
    for (const RowColumn cell : cage.cells) side = std::max({side, cell.row + 1, cell.column + 1});
  }
  std::vector<TypedCage> cages;
  bool starts_at_corner = false;
  for (const ListedCage& cage : listed) {
    TypedCage& typed = cages.emplace_back(TypedCage{cage.clue});
    for (const RowColumn cell : cage.cells) {
      typed.cells.push_back(cell.row * side + cell.column);
      starts_at_corner = starts_at_corner || cell.row == 0 || cell.column == 0;
    }
  }
  if (!starts_at_corner && heading.rows == 0) {
    throw Refusal("no cage reaches the first row or column", "two digits count from 0; to count from 1, write `r1c1`");
  }
  assemble_cages(std::move(cages), side, heading, entry);
  return true;
}

}  // namespace cagepress::notation

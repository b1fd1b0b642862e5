#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "puzzles/notation/entry.hpp"
#include "puzzles/notation/heading.hpp"
#include "puzzles/notation/lines.hpp"

/// Calcudoku and Killer cages as people type them.
namespace cagepress::notation {

/// Reads a grid of cage labels, with a clue for each label before or after it.
bool read_letter_cages(Lines& lines, const Heading& heading, Entry& entry);

/// Reads one cage a line: its clue, and then its cells as `r1c2`, `b1` (column letter, row from 1) or `01` (row and
/// column from 0).
bool read_cage_list(Lines& lines, const Heading& heading, Entry& entry);

struct Clue {
  std::int64_t target = 0;  ///< 0 for `?`.
  std::optional<Operation> operation{};
};

/// Takes `12x`, `x 12`, `12` or `?` from the front of plain text.
std::optional<Clue> take_clue(std::string_view& text);

struct TypedCage {
  Clue clue{};
  std::vector<Cell> cells{};
};

/// Makes the entry's puzzle. Without a kind in the heading, bare totals that add up as a Killer's do make one, with a
/// warning, and anything else is a Calcudoku.
void assemble_cages(std::vector<TypedCage> cages, int side, const Heading& heading, Entry& entry);

/// From 0.
struct Position {
  int row = 0;
  int column = 0;
};

/// Reads `R1C2`, in either case.
std::optional<Position> parse_row_column(std::string_view text);

}  // namespace cagepress::notation

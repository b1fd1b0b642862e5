#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "puzzles/notation/entry.hpp"
#include "puzzles/notation/heading.hpp"

/// What the ways of typing Calcudoku and Killer cages have in common.
namespace cagepress::notation {

struct TypedClue {
  std::int64_t target = 0;  ///< 0 for `?`.
  std::optional<Operation> operation{};
};

/// Takes `12x`, `x 12`, `12` or `?` from the front of plain text.
std::optional<TypedClue> take_clue(std::string_view& text);

struct TypedCage {
  TypedClue clue{};
  std::vector<Cell> cells{};
};

/// Makes the entry's puzzle. Without a kind in the heading, bare totals that add up as a Killer's do make one, with a
/// warning, and anything else is a Calcudoku.
void assemble_cages(std::vector<TypedCage> cages, int side, const Heading& heading, Entry& entry);

/// From 0.
struct RowColumn {
  int row = 0;
  int column = 0;
};

/// Reads `R1C2`, in either case.
std::optional<RowColumn> parse_row_column(std::string_view text);

}  // namespace cagepress::notation

#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cagepress/puzzle.hpp"
#include "puzzles/model/family.hpp"
#include "puzzles/notation/write.hpp"

namespace cagepress::notation {

/// What the lines above a typed grid say about it. Any part may be missing: empty, or 0.
struct Heading {
  std::optional<Kind> kind{};
  int rows = 0;
  int cols = 0;
  int box_rows = 0;
  std::string name{};
  std::vector<Variant> variants{};

  bool names(Variant variant) const { return std::ranges::count(variants, variant) > 0; }
};

/// `Diagonal Killer 6x6, boxes of 3 rows, easy, score 12, difficulty 3, "A name"`. Boxes are mentioned only if they
/// are unusual.
std::string heading_line(const Puzzle& puzzle, const Extras& extras);

/// Reads such a line, of which only the kind is needed. The grade is not kept: it is worked out anew. A variant's
/// name with nothing after it is a title.
std::optional<Heading> parse_heading(std::string_view line);

/// Takes any other words above a grid as its name, and notes a kind that they mention.
Heading title_heading(std::string_view line);

/// The variants of a title that is nothing but their name and any size, such as `Sudoku X` or `Sudoku 9x9, diagonal`.
std::vector<Variant> variants_titled(std::string_view line);

/// Gives a Sudoku or Killer the diagonals and windows that the heading names. Other variants show in the grid.
void add_named_houses(const Heading& heading, Puzzle& puzzle);

/// Gives the puzzle those, and the heading's name and boxes. Throws Refusal if the two disagree on its kind or size.
void apply_heading(const Heading& heading, Puzzle& puzzle);

}  // namespace cagepress::notation

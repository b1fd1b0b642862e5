#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "puzzles/notation/entry.hpp"

/// How people type the digits of a grid that has more than nine.
namespace cagepress::notation {

/// What is typed in each cell.
using TypedCells = std::vector<std::string>;

/// The cells of a plain row: the fields of a spreadsheet, what stands between bars if every cell has one, its words if
/// it has nine or more, and otherwise its characters. An empty field comes back as `.`.
TypedCells marks_in_row(std::string_view row);

/// One for each character.
TypedCells single_marks(std::string_view cells);

/// Whether this is a letter or a number that only such a grid has.
bool is_past_nine(std::string_view mark);

/// The alphabet that the cells of a square grid show. Throws Refusal, saying what to write, if they leave a doubt that
/// would change the puzzle.
Alphabet alphabet_of(const TypedCells& marks, int side);

/// Their digits, in a grid `side` cells wide. Throws Refusal, naming the cell, at a mark that is neither empty nor in
/// the alphabet.
Grid digits_in(const TypedCells& marks, int side, Alphabet alphabet);

}  // namespace cagepress::notation

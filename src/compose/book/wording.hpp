#pragma once

#include <span>
#include <string>
#include <vector>

#include "compose/book/book.hpp"

/// Titles and summaries that the recipe leaves to us.
namespace cagepress::compose::book {

/// In order of first appearance.
std::vector<Kind> kinds_in(std::span<const selection::Numbered> puzzles);

/// "Kakuro and Sudoku"
std::string kind_names(const edition::Language& language, std::span<const selection::Numbered> puzzles);

/// "Easy to Hard", of puzzles of one kind.
std::string level_names(const edition::Language& language, std::span<const selection::Numbered> puzzles);

/// The recipe's title, or else the names of the kinds.
std::string book_title(const recipe::Recipe& recipe, std::span<const selection::Numbered> puzzles);

/// The recipe's subtitle, or else how many puzzles there are, and of which levels or kinds.
std::string book_subtitle(const recipe::Recipe& recipe, std::span<const selection::Numbered> puzzles);

/// For each chapter, the user's title, or else whatever sets it apart: its lesson, kind, levels or sizes.
std::vector<std::string> chapter_titles(const Book& book);

/// "Puzzles 1–24"
std::string puzzle_numbers(const Book& book, Range range);

/// "6×6", or "4×4 to 6×6".
std::string sizes_in(const Book& book, Range range);

/// The stretches of `range` whose puzzles share a kind and a level. None if there are too many to list.
std::vector<Range> level_runs(const Book& book, Range range);

}  // namespace cagepress::compose::book

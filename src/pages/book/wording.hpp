#pragma once

#include <string>
#include <vector>

#include "pages/book/book.hpp"

/// Titles and summaries that the recipe leaves to us.
namespace cagepress::pages::book {

/// For each chapter, the user's title, or else whatever sets it apart: its lesson, kind, levels or sizes.
std::vector<std::string> chapter_titles(const Book& book);

/// "Puzzles 1–24"
std::string puzzle_numbers(const Book& book, Range range);

/// "6×6", or "4×4 to 6×6".
std::string sizes_in(const Book& book, Range range);

/// The stretches of `range` whose puzzles share a kind and a level as it is printed, or else a difficulty.
/// A quick climb through the difficulties is one stretch.
/// None if there are too many to list, or if kinds take turns.
std::vector<Range> level_runs(const Book& book, Range range);

}  // namespace cagepress::pages::book

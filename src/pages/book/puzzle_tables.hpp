#pragma once

#include <optional>
#include <span>
#include <vector>

#include "pages/book/labels.hpp"
#include "pages/book/tile.hpp"
#include "pages/layout/packer.hpp"
#include "recipe/recipe.hpp"

/// Which of a book's puzzles share a page, and how large they are.
namespace cagepress::pages::book {

/// A page of puzzles. The last of a chapter may not fill its table.
struct PuzzleTable {
  Table table{};
  CaptionStyle caption{};       ///< At its least width.
  CaptionRoom room{};           ///< What it adds to a grid.
  std::vector<Length> cells{};  ///< For each of its puzzles.
};

/// The least space between slots, across and down.
Extent slot_gaps(const edition::Edition& edition, Extent body);

/// The pages of one chapter of a book that has `puzzles` in all. Without `per_page`, each takes as many as leave room
/// to write in comfort. Nothing if a puzzle would be smaller than its least cell.
std::optional<std::vector<PuzzleTable>> puzzle_tables(const recipe::Recipe& recipe, const recipe::Chapter& chapter,
                                                      std::optional<int> per_page, std::span<const Tile> tiles,
                                                      int puzzles, const edition::Edition& edition, Extent body);

}  // namespace cagepress::pages::book

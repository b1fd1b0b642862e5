#pragma once

#include <optional>
#include <span>
#include <vector>

#include "pages/book/answer_rows.hpp"
#include "pages/book/puzzle_tables.hpp"
#include "pages/layout/furniture.hpp"

namespace cagepress::pages::book {

/// Where every grid of a book goes.
struct GridPlan {
  PageLayout layout{};
  std::vector<std::vector<PuzzleTable>> chapters{};
  /// For `solutions: back` and `separate`, one for each puzzle. Pages count from the start of the part that prints it.
  std::vector<AnswerSpot> answers{};
  int answer_pages = 0;  ///< Of all those parts.

  /// The pages of the book itself that hold grids.
  int pages(recipe::Solutions solutions) const;
};

/// Whether the body of a page holds running text at all.
bool holds_text(const PageLayout& layout, const edition::Edition& edition);

/// Whether the inside margin is wide enough for a book of this many pages.
bool gutter_suits(const PageLayout& layout, const edition::Edition& edition, int pages);

/// The plan for a book of about `pages` pages, which decide its gutter. Margins are narrow if they must be.
/// `tiles` has a list for each chapter. Nothing if a grid does not fit.
std::optional<GridPlan> plan_grids(const recipe::Recipe& recipe, std::span<const Tiles> tiles,
                                   const edition::Edition& edition, int pages);

/// The same with the gutter that its own pages need, together with `other_pages`.
std::optional<GridPlan> settled_plan(const recipe::Recipe& recipe, std::span<const Tiles> tiles,
                                     const edition::Edition& edition, int other_pages);

/// All the chapters' tiles in one list.
Tiles all_tiles(std::span<const Tiles> tiles);

}  // namespace cagepress::pages::book

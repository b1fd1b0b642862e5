#pragma once

#include <optional>
#include <span>
#include <vector>

#include "pages/book/sheets.hpp"
#include "pages/book/shelves.hpp"
#include "pages/layout/page.hpp"
#include "recipe/contents.hpp"

namespace cagepress::pages::book {

struct ChapterPlan {
  Captions captions;
  std::vector<Sheet> sheets{};
};

/// Where every grid of a book goes.
struct GridPlan {
  PageLayout layout{};
  std::vector<ChapterPlan> chapters{};
  std::vector<Rack> racks{};  ///< For `solutions: back` and `separate`.
  Length racks_top{};         ///< Taken by the title of the first rack's page.

  /// The pages of the book itself that hold grids.
  int pages(recipe::Solutions solutions) const;
};

/// Whether the body of a page holds running text at all.
bool holds_text(const PageLayout& layout, const edition::Edition& edition);

/// One chapter's pages. `puzzles` counts the whole book. Nothing if a puzzle or its answer does not fit.
std::optional<ChapterPlan> plan_chapter(const recipe::Recipe& recipe, const recipe::Chapter& chapter,
                                        std::optional<int> per_page, std::span<const Tile> tiles, int puzzles,
                                        const edition::Edition& edition, Extent body);

/// Whether the inside margin is wide enough for a book of this many pages.
bool gutter_suits(const PageLayout& layout, const edition::Edition& edition, int pages);

/// The plan for a book of about `pages` pages, which decide its gutter. Margins are narrow only if they must be.
/// `tiles` has a list for each chapter. Nothing if a grid does not fit. The edition must outlive the plan.
std::optional<GridPlan> plan_grids(const recipe::Recipe& recipe, std::span<const Tiles> tiles,
                                   const edition::Edition& edition, int pages);

/// The same with the gutter that its own pages need, together with `other_pages`.
std::optional<GridPlan> settled_plan(const recipe::Recipe& recipe, std::span<const Tiles> tiles,
                                     const edition::Edition& edition, int other_pages);

/// All the chapters' tiles in one list.
Tiles joined(std::span<const Tiles> tiles);

}  // namespace cagepress::pages::book

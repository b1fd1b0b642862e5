#pragma once

#include <optional>
#include <span>
#include <vector>

#include "pages/book/captions.hpp"
#include "pages/book/tile.hpp"

/// Which puzzles share a page, and how large they are.
namespace cagepress::pages::book {

/// A page of puzzles, in a table of equal slots that the last page of a chapter may not fill.
struct Sheet {
  int first = 0;  ///< In the chapter.
  int count = 0;
  int columns = 1;
  int rows = 1;
  CaptionForm form = CaptionForm::one_line;
};

/// The least space between slots, across and down.
Extent slot_gaps(const edition::Edition& edition, Extent body);

/// A slot of `sheet`, caption included.
Extent slot_of(const Sheet& sheet, const edition::Edition& edition, Extent body);

/// The cell at which a puzzle fills `room`, short of looking absurd.
Length puzzle_cell(const Tile& tile, Extent room, const edition::Edition& edition);

/// A chapter's pages. Without `per_page`, each takes as many puzzles as leave room to write in comfort.
/// Nothing if a puzzle would be smaller than its least cell.
std::optional<std::vector<Sheet>> plan_sheets(std::span<const Tile> tiles, std::optional<int> per_page,
                                              const Captions& captions, const edition::Edition& edition, Extent body);

}  // namespace cagepress::pages::book

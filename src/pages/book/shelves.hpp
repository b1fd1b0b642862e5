#pragma once

#include <optional>
#include <span>
#include <vector>

#include "pages/book/captions.hpp"
#include "pages/book/tile.hpp"

/// How answers are packed on to pages.
namespace cagepress::pages::book {

/// A row of answers in equal columns.
struct Shelf {
  int first = 0;  ///< In the book.
  int count = 0;
  int columns = 1;
  Extent grid_room{};  ///< Each grid is as large as `answer_cell` makes it in this.
  Length top{};
};

/// The shelves of one page, from the top.
using Rack = std::vector<Shelf>;

/// The cell at which an answer fills `room`, short of looking absurd.
Length answer_cell(const Tile& tile, Extent room, const edition::Edition& edition);

/// Pages of answers, as many to a page as stay easy to read. The first leaves `first_top` for a title.
/// Nothing if an answer fits on no page.
std::optional<std::vector<Rack>> plan_racks(std::span<const Tile> tiles, CaptionSize caption,
                                            const edition::Edition& edition, Extent body, Length first_top);

/// The space between a shelf's columns.
Length shelf_gap(Extent body);

}  // namespace cagepress::pages::book

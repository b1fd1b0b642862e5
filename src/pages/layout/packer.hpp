#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "graphics/frame/frame.hpp"

/// The one way that grids are put on pages: a book's puzzles and answers, a pupil's sheet, a teacher's key and an
/// editor's proof. Each says what its boxes are and how much air it wants.
namespace cagepress::pages {

/// One of `parts` equal lengths that fill `whole` with a gap between each two.
Length share_of(Length whole, int parts, Length gap);

/// How many of `part` fit in `whole` with a gap between each two. At least 1.
int count_that_fit(Length whole, Length part, Length gap);

/// Equal slots that fill a page.
struct Table {
  int columns = 1;
  int rows = 1;
  Extent slot{};
};

/// Of the tables with at least `slots` slots and no empty column, the one that `rate` puts highest; of those within a
/// share `slack` of each other, the one with the fewest empty slots. `rate` gives nothing for a table that will not do.
std::optional<Table> best_table(int slots, Extent room, Extent gaps, double slack,
                                const std::function<std::optional<double>(const Table&)>& rate);

/// Room for a grid, or for a few that belong together.
struct GridBox {
  Extent size{};    ///< Its width is that of one column.
  int columns = 1;  ///< Of its row. Boxes share a row only if they agree.
  int span = 1;
};

struct Packing {
  Extent room{};
  Extent gaps{};     ///< The least, across and down.
  Extent stretch{};  ///< The most that each gap may grow, to fill a row or a full page.
  Length first_top{};
  bool centred = false;  ///< Rows, short ones too. Otherwise they are ranged left.
};

struct GridSpot {
  int page = 0;  ///< From 0.
  frame::Point corner{};
};

/// Where each box goes: in order, row by row, on as many pages as they take.
std::vector<GridSpot> pack(std::span<const GridBox> boxes, const Packing& packing);

}  // namespace cagepress::pages

#include "pages/book/shelves.hpp"

#include <algorithm>
#include <cmath>

#include "graphics/draw/grid.hpp"

namespace cagepress::pages::book {
namespace {

constexpr int most_columns = 6;

// Checking an answer means counting along rows, which wants a little more than legibility.
Length readable_cell(const Tile& tile, const edition::Edition& edition) {
  const Length cell = points(tile.puzzle->rows <= 6 ? 14 : tile.puzzle->rows <= 9 ? 11 : 10.5);
  return std::max(tile.least_answer_cell, edition.theme.design == edition::Design::playful ? cell * 1.1 : cell);
}

class Packer {
 public:
  Packer(std::span<const Tile> tiles, CaptionSize caption, const edition::Edition& edition, Extent body)
      : tiles_(tiles), caption_(caption), edition_(edition), body_(body), row_gap_(shelf_gap(body) * 0.8) {}

  // The shelf that starts with answer `first`. A neighbour a little larger joins it by taking a column away.
  std::optional<Shelf> shelf_from(int first) const {
    const int columns = columns_for(tiles_[first]);
    Shelf shelf = filled(first, columns);
    if (columns > 1 && filled(first, columns - 1).count > shelf.count) shelf = filled(first, columns - 1);

    const std::span<const Tile> held = tiles_.subspan(first, shelf.count);
    Length least;
    Length most;
    for (const Tile& tile : held) {
      const Extent room{column_width(shelf.columns), body_.height - caption_.height};
      const Length cell = answer_cell(tile, room, edition_);
      if (cell < tile.least_answer_cell || room.width < caption_.width) return std::nullopt;
      least = std::max(least, grid_height(tile, std::min(cell, readable_cell(tile, edition_))));
      most = std::max(most, grid_height(tile, cell));
    }
    // Grids give up a little size where that wins another row on a page of their like, and all that they can rather
    // than leave half of every page empty.
    const Length around = caption_.height + row_gap_;
    const auto rows_of = [&](Length grid) { return std::floor((body_.height + row_gap_) / (grid + around)); };
    const double rows = std::max({1.0, rows_of(std::max(least, most * 0.88)), std::min(2.0, rows_of(least))});
    const Length height = std::max(least, std::min(most, (body_.height + row_gap_) / rows - around));
    shelf.grid_room = {column_width(shelf.columns), height + points(0.001)};
    return shelf;
  }

  Length height_of(const Shelf& shelf) const { return caption_.height + shelf.grid_room.height; }
  Length row_gap() const { return row_gap_; }

  // Shares the space at the foot of a full page among its gaps, within reason.
  void spread(Rack& rack) const {
    if (rack.size() < 2) return;
    const Length spare = body_.height - rack.back().top - height_of(rack.back());
    const Length extra = std::clamp(spare / static_cast<double>(rack.size() - 1), Length{}, row_gap_ * 1.5);
    for (std::size_t row = 0; row < rack.size(); ++row) rack[row].top += extra * static_cast<double>(row);
  }

 private:
  Length column_width(int columns) const { return (body_.width + shelf_gap(body_)) / columns - shelf_gap(body_); }

  Length grid_height(const Tile& tile, Length cell) const {
    return graphics::grid_extent(*tile.puzzle, cell, edition_).height;
  }

  int columns_for(const Tile& tile) const {
    const Length grid = graphics::grid_extent(*tile.puzzle, readable_cell(tile, edition_), edition_).width;
    const Length width = std::max(grid, caption_.width) + points(0.001);
    return std::clamp(static_cast<int>((body_.width + shelf_gap(body_)) / (width + shelf_gap(body_))), 1, most_columns);
  }

  Shelf filled(int first, int columns) const {
    Shelf shelf{.first = first, .count = 1, .columns = columns};
    while (shelf.count < columns && first + shelf.count < static_cast<int>(tiles_.size()) &&
           columns_for(tiles_[first + shelf.count]) >= columns) {
      ++shelf.count;
    }
    return shelf;
  }

  std::span<const Tile> tiles_;
  CaptionSize caption_;
  const edition::Edition& edition_;
  Extent body_;
  Length row_gap_;
};

}  // namespace

Length shelf_gap(Extent body) { return std::clamp(body.width * 0.032, points(9), points(16)); }

Length answer_cell(const Tile& tile, Extent room, const edition::Edition& edition) {
  const Length largest = std::max(points(30), tile.least_answer_cell * 1.4);
  return std::min(graphics::cell_to_fit(*tile.puzzle, room, edition), largest);
}

std::optional<std::vector<Rack>> plan_racks(std::span<const Tile> tiles, CaptionSize caption,
                                            const edition::Edition& edition, Extent body, Length first_top) {
  const Packer packer(tiles, caption, edition, body);
  std::vector<Rack> racks(1);
  Length top = first_top;
  for (int first = 0; first < static_cast<int>(tiles.size());) {
    std::optional<Shelf> shelf = packer.shelf_from(first);
    if (!shelf) return std::nullopt;
    if (top > Length{} && top + packer.height_of(*shelf) > body.height + points(0.02)) {
      packer.spread(racks.back());
      racks.emplace_back();
      top = {};
    }
    shelf->top = top;
    top += packer.height_of(*shelf) + packer.row_gap();
    first += shelf->count;
    racks.back().push_back(*shelf);
  }
  return racks;
}

}  // namespace cagepress::pages::book

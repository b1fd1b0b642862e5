#include "pages/book/puzzle_tables.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/stop.hpp"
#include "graphics/draw/grid.hpp"
#include "pages/layout/cells.hpp"

namespace cagepress::pages::book {
namespace {

constexpr int most_by_default = 6;

// Captions are measured at multiples of this width, and one short, since some figures are wider than an 8.
constexpr Length wrapping_step = points(4);

struct TableTrial {
  PuzzleTable page{};
  double comfort = 1e9;   // The worst ratio of a cell to its comfortable size.
  Length narrowest{1e9};  // Of the grids.
};

struct TableChooser {
  Labels labels;
  bool wraps;  // Whether a caption's height depends on its width.
  const edition::Edition& edition;
  Extent body;
  std::vector<CaptionStyle> styles = labels.styles();
  mutable std::map<std::pair<std::size_t, int>, CaptionRoom> rooms{};

  // For one of the styles at about this width, and never more.
  const CaptionRoom& room_of(std::size_t style, Length width) const {
    const int steps = static_cast<int>(width / wrapping_step);
    const auto [known, fresh] = rooms.try_emplace({style, steps});
    CaptionStyle wrapped = styles[style];
    wrapped.width = wrapping_step * steps;
    if (fresh) known->second = labels.room(wrapped);
    return known->second;
  }

  std::optional<TableTrial> filled(PuzzleTable page, std::span<const Tile> tiles) const {
    const Extent room{page.table.slot.width - page.room.beside.width, page.table.slot.height - page.room.height};
    if (page.caption.width > room.width || room.height <= Length{}) return std::nullopt;
    TableTrial trial{std::move(page)};
    for (const Tile& tile : tiles) {
      // A grid fills its room, short of looking absurd.
      const Length largest = std::max(millimetres(30), tile.least_cell * 1.2);
      const Length cell = std::min(graphics::cell_to_fit(*tile.puzzle, room, edition), largest);
      const Extent grid = graphics::grid_extent(*tile.puzzle, cell, edition);
      if (cell < tile.least_cell || grid.height < trial.page.room.beside.height) return std::nullopt;
      const Length comfortable = std::max(writing_cell(*tile.puzzle, Writing::comfortable, edition), tile.least_cell);
      trial.comfort = std::min(trial.comfort, cell / comfortable);
      trial.narrowest = std::min(trial.narrowest, grid.width);
      trial.page.cells.push_back(cell);
    }
    return trial;
  }

  // A caption that wraps leaves a smaller grid, under which it may wrap again.
  std::optional<TableTrial> in_style(std::size_t style, const Table& table, std::span<const Tile> tiles) const {
    PuzzleTable page{table, styles[style], room_of(style, {})};
    page.caption.width = page.room.width;
    if (wraps) page.room.height = room_of(style, table.slot.width).height;
    for (;;) {
      std::optional<TableTrial> trial = filled(page, tiles);
      if (!trial || !wraps) return trial;
      const Length height = room_of(style, std::max(trial->narrowest, page.caption.width) - wrapping_step).height;
      if (height <= page.room.height) return trial;
      page.room.height = height;
    }
  }

  // Of the captions that are no wider than their grids, the best that costs them next to nothing. Failing those, the
  // one that overhangs least.
  std::optional<TableTrial> with_best_caption(const Table& table, std::span<const Tile> tiles) const {
    const auto overhang = [](const TableTrial& trial) {
      return std::max(trial.page.caption.width - trial.narrowest, Length{});
    };
    std::optional<TableTrial> best;
    for (std::size_t style = 0; style < styles.size(); ++style) {
      std::optional<TableTrial> trial = in_style(style, table, tiles);
      if (!trial) continue;
      const bool larger = best && overhang(*trial) == Length{} && trial->comfort > best->comfort * 1.02;
      if (!best || larger || overhang(*trial) < overhang(*best)) best = std::move(trial);
    }
    return best;
  }

  // The table of at least `slots` slots that gives the first of `tiles` the largest cells.
  std::optional<TableTrial> with_slots(int slots, std::span<const Tile> tiles) const {
    tiles = tiles.first(std::min<std::size_t>(slots, tiles.size()));
    const std::optional<Table> best = best_table(slots, body, slot_gaps(edition, body), 0.03, [&](const Table& table) {
      const std::optional<TableTrial> trial = with_best_caption(table, tiles);
      return trial ? std::optional(trial->comfort) : std::nullopt;
    });
    return best ? with_best_caption(*best, tiles) : std::nullopt;
  }

  std::optional<TableTrial> in_comfort(std::span<const Tile> tiles, int in_chapter) const {
    // More than six to a page looks like a worksheet, and an odd number leaves a hole.
    for (int slots = most_by_default; slots > 1 && in_chapter > 1; slots -= 2) {
      std::optional<TableTrial> trial = slots <= in_chapter + 1 ? with_slots(slots, tiles) : std::nullopt;
      if (trial && trial->comfort >= 1) return trial;
    }
    return with_slots(1, tiles);
  }
};

}  // namespace

Extent slot_gaps(const edition::Edition& edition, Extent body) {
  // The caption's own line also parts a grid from the one above.
  return {std::clamp(body.width * 0.036, points(edition.large_print ? 20 : 12), points(22)),
          points(edition.large_print ? 14 : 9)};
}

std::optional<std::vector<PuzzleTable>> puzzle_tables(const recipe::Recipe& recipe, const recipe::Chapter& chapter,
                                                      std::optional<int> per_page, std::span<const Tile> tiles,
                                                      int puzzles, const edition::Edition& edition, Extent body) {
  const TableChooser chooser{{recipe, chapter, tiles, puzzles, edition}, !chapter.caption.empty(), edition, body};
  std::vector<PuzzleTable> pages;
  std::span<const Tile> weighed;
  for (std::span<const Tile> left = tiles; !left.empty(); left = left.subspan(pages.back().cells.size())) {
    stop_if_asked();
    const std::span<const Tile> next =
        left.first(std::min<std::size_t>(per_page.value_or(most_by_default), left.size()));
    if (std::ranges::equal(next, std::exchange(weighed, next), alike)) {
      pages.push_back(pages.back());
      continue;
    }
    std::optional<TableTrial> trial =
        per_page ? chooser.with_slots(*per_page, next) : chooser.in_comfort(next, static_cast<int>(tiles.size()));
    if (!trial) return std::nullopt;
    pages.push_back(std::move(trial->page));
  }
  return pages;
}

}  // namespace cagepress::pages::book

#include "pages/book/puzzle_tables.hpp"

#include <algorithm>
#include <set>

#include "base/stop.hpp"
#include "graphics/draw/grid.hpp"
#include "pages/layout/cells.hpp"

namespace cagepress::pages::book {
namespace {

constexpr int most_by_default = 6;

// A blank table for each form of caption, with room for the largest caption of the chapter.
std::vector<PuzzleTable> captioned_tables(const recipe::Recipe& recipe, bool hints, std::span<const Tile> tiles,
                                          int puzzles, const edition::Edition& edition) {
  std::set<std::pair<Kind, Level>> grades;
  for (const Tile& tile : tiles) grades.emplace(tile.puzzle->kind, tile.level);
  std::vector<PuzzleTable> tables;
  for (const CaptionForm form : caption_forms) {
    const CaptionStyle style{form, !grades.empty() && grades.begin()->first != grades.rbegin()->first,
                             recipe.solutions == recipe::Solutions::separate};
    PuzzleTable& table = tables.emplace_back(PuzzleTable{.caption = style});
    for (const auto& [kind, level] : grades) {
      const Label label{0, kind, level, recipe.solutions == recipe::Solutions::none ? 0 : 1, hints ? 1 : 0};
      const Extent size = puzzle_caption_size(edition, label, style, puzzles);
      table.caption.width = std::max(table.caption.width, size.width);
      table.caption_height = std::max(table.caption_height, size.height);
    }
  }
  return tables;
}

struct TableTrial {
  PuzzleTable page{};
  double comfort = 1e9;   // The worst ratio of a cell to its comfortable size.
  Length narrowest{1e9};  // Of the grids.
};

struct TableChooser {
  std::vector<PuzzleTable> blanks;
  const edition::Edition& edition;
  Extent body;

  std::optional<TableTrial> filled(PuzzleTable page, std::span<const Tile> tiles) const {
    const Extent room{page.table.slot.width, page.table.slot.height - page.caption_height};
    if (page.caption.width > room.width || room.height <= Length{}) return std::nullopt;
    TableTrial trial{std::move(page)};
    for (const Tile& tile : tiles) {
      // A grid fills its room, short of looking absurd.
      const Length largest = std::max(millimetres(30), tile.least_cell * 1.2);
      const Length cell = std::min(graphics::cell_to_fit(*tile.puzzle, room, edition), largest);
      if (cell < tile.least_cell) return std::nullopt;
      const Length comfortable = std::max(writing_cell(*tile.puzzle, Writing::comfortable, edition), tile.least_cell);
      trial.comfort = std::min(trial.comfort, cell / comfortable);
      trial.narrowest = std::min(trial.narrowest, graphics::grid_extent(*tile.puzzle, cell, edition).width);
      trial.page.cells.push_back(cell);
    }
    return trial;
  }

  // The fullest caption that is no wider than the grids, or failing that the one that overhangs them least.
  std::optional<TableTrial> with_best_caption(const Table& table, std::span<const Tile> tiles) const {
    std::optional<TableTrial> overhanging;
    for (PuzzleTable page : blanks) {
      page.table = table;
      std::optional<TableTrial> trial = filled(std::move(page), tiles);
      if (trial && trial->page.caption.width <= trial->narrowest) return trial;
      if (trial) overhanging = std::move(trial);
    }
    return overhanging;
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
  const Length across = std::clamp(body.width * 0.05, points(edition.large_print ? 20 : 12), points(28));
  return {across, across * 0.85};
}

std::optional<std::vector<PuzzleTable>> puzzle_tables(const recipe::Recipe& recipe, const recipe::Chapter& chapter,
                                                      std::optional<int> per_page, std::span<const Tile> tiles,
                                                      int puzzles, const edition::Edition& edition, Extent body) {
  const TableChooser chooser{captioned_tables(recipe, chapter.hints, tiles, puzzles, edition), edition, body};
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

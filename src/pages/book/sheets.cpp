#include "pages/book/sheets.hpp"

#include <algorithm>

#include "graphics/draw/grid.hpp"

namespace cagepress::pages::book {
namespace {

// The cell in which a hand can write a digit and a few pencil marks clear of the clue.
Length comfortable_cell(const Tile& tile, const edition::Edition& edition) {
  const Puzzle& puzzle = *tile.puzzle;
  Length cell = millimetres(puzzle.kind == Kind::kakuro || puzzle.kind == Kind::sudoku ? 8.4 : 11);
  if (puzzle.kind == Kind::sudoku && puzzle.rows < 9) cell = millimetres(10);
  if (edition.theme.design == edition::Design::playful) cell = cell * 1.15;
  if (edition.large_print) cell = cell * 1.7;
  return std::max(cell, tile.least_cell);
}

struct Trial {
  Sheet sheet{};
  bool legible = true;
  double comfort = 1e9;   // The worst ratio of a cell to its comfortable size.
  Length narrowest{1e9};  // Of the grids.
};

Trial try_sheet(const Sheet& sheet, std::span<const Tile> tiles, const Captions& captions,
                const edition::Edition& edition, Extent body) {
  const Extent slot = slot_of(sheet, edition, body);
  const CaptionSize caption = captions.size(sheet.form);
  const Extent room{slot.width, slot.height - caption.height};
  Trial trial{.sheet = sheet, .legible = caption.width <= slot.width && room.height > Length{}};
  for (const Tile& tile : tiles.subspan(sheet.first, sheet.count)) {
    if (!trial.legible) break;
    const Length cell = puzzle_cell(tile, room, edition);
    trial.legible = cell >= tile.least_cell;
    if (!trial.legible) break;
    trial.comfort = std::min(trial.comfort, cell / comfortable_cell(tile, edition));
    trial.narrowest = std::min(trial.narrowest, graphics::grid_extent(*tile.puzzle, cell, edition).width);
  }
  return trial;
}

// The fullest caption that is no wider than the grids, or failing that the one that overhangs them least.
std::optional<Trial> with_best_caption(Sheet sheet, std::span<const Tile> tiles, const Captions& captions,
                                       const edition::Edition& edition, Extent body) {
  std::optional<Trial> overhanging;
  for (const CaptionForm form : caption_forms) {
    sheet.form = form;
    const Trial trial = try_sheet(sheet, tiles, captions, edition, body);
    if (!trial.legible) continue;
    if (captions.size(form).width <= trial.narrowest) return trial;
    overhanging = trial;
  }
  return overhanging;
}

// The table of at least `slots` slots that gives the largest cells; of equals, the one with the fewest empty slots.
std::optional<Trial> best_table(int first, int slots, std::span<const Tile> tiles, const Captions& captions,
                                const edition::Edition& edition, Extent body) {
  const int count = std::min(slots, static_cast<int>(tiles.size()) - first);
  std::optional<Trial> best;
  for (int columns = 1; columns <= slots; ++columns) {
    const int rows = (slots + columns - 1) / columns;
    if ((columns - 1) * rows >= slots) continue;
    const auto trial = with_best_caption({first, count, columns, rows}, tiles, captions, edition, body);
    if (!trial) continue;
    const bool fuller = best && columns * rows < best->sheet.columns * best->sheet.rows;
    if (!best || trial->comfort > best->comfort * (fuller ? 0.97 : 1.03)) best = trial;
  }
  return best;
}

std::optional<Trial> default_table(int first, std::span<const Tile> tiles, const Captions& captions,
                                   const edition::Edition& edition, Extent body) {
  // More than six to a page looks like a worksheet, and an odd number leaves a hole.
  for (const int slots : {6, 4, 2}) {
    if (slots > std::ssize(tiles) + 1 || tiles.size() == 1) continue;
    const auto trial = best_table(first, slots, tiles, captions, edition, body);
    if (trial && trial->comfort >= 1) return trial;
  }
  return best_table(first, 1, tiles, captions, edition, body);
}

}  // namespace

Extent slot_gaps(const edition::Edition& edition, Extent body) {
  const Length across = std::clamp(body.width * 0.05, points(edition.large_print ? 20 : 12), points(28));
  return {across, across * 0.85};
}

Extent slot_of(const Sheet& sheet, const edition::Edition& edition, Extent body) {
  const Extent gaps = slot_gaps(edition, body);
  return {(body.width + gaps.width) / sheet.columns - gaps.width,
          (body.height + gaps.height) / sheet.rows - gaps.height};
}

Length puzzle_cell(const Tile& tile, Extent room, const edition::Edition& edition) {
  const Length largest = std::max(millimetres(30), tile.least_cell * 1.2);
  return std::min(graphics::cell_to_fit(*tile.puzzle, room, edition), largest);
}

std::optional<std::vector<Sheet>> plan_sheets(std::span<const Tile> tiles, std::optional<int> per_page,
                                              const Captions& captions, const edition::Edition& edition, Extent body) {
  std::vector<Sheet> sheets;
  for (int first = 0; first < static_cast<int>(tiles.size()); first += sheets.back().count) {
    const std::optional<Trial> trial = per_page ? best_table(first, *per_page, tiles, captions, edition, body)
                                                : default_table(first, tiles, captions, edition, body);
    if (!trial) return std::nullopt;
    sheets.push_back(trial->sheet);
  }
  return sheets;
}

}  // namespace cagepress::pages::book

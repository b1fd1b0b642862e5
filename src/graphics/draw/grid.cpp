#include "graphics/draw/grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "graphics/draw/layers.hpp"
#include "graphics/frame/text.hpp"

namespace cagepress::graphics {
namespace {

// Lines run this share of a cell past the cut sides of a window, to show that the grid goes on.
constexpr double stub = 0.3;

bool has_mark(const Overlay& overlay, Mark mark) {
  return std::ranges::any_of(overlay.highlights, [&](const Highlight& highlight) {
    return highlight.mark == mark && !highlight.cells.empty();
  });
}

Window window_of(const Puzzle& puzzle, const Overlay& overlay) {
  return overlay.window.value_or(Window{0, 0, puzzle.rows, puzzle.cols});
}

Showing showing_of(const Puzzle& puzzle, Detail detail) {
  const bool givens = std::any_of(puzzle.givens.begin(), puzzle.givens.end(), [](int digit) { return digit != 0; });
  return {.clues = detail != Detail::answer,
          .room_to_write = detail == Detail::puzzle,
          .digits = detail != Detail::puzzle || givens};
}

Showing showing_of(const Puzzle& puzzle, const Overlay& overlay) {
  // Art that has no digits needs no room for them.
  const bool digits = !overlay.palette || !overlay.entries.empty() || showing_of(puzzle, Detail::puzzle).digits;
  Showing showing{.digits = digits,
                  .rings = has_mark(overlay, Mark::ring) || overlay.from_afar,
                  .outlines = has_mark(overlay, Mark::outline)};
  const Window window = window_of(puzzle, overlay);
  for (int index = 0; index < window.rows * window.cols; ++index) {
    const Cell cell = (window.row + index / window.cols) * puzzle.cols + window.column + index % window.cols;
    if (!at_cell(overlay.letters, cell).empty() && !is_bare(puzzle, overlay, cell)) showing.corner_letters = true;
    if (given_at(puzzle, cell) != 0 || at_cell(overlay.entries, cell) != 0) continue;
    const Digits marks = at_cell(overlay.candidates, cell) | at_cell(overlay.struck, cell);
    showing.pencil_marks = showing.pencil_marks || !marks.empty();
  }
  return showing;
}

// In whole tenths of a point, which messages can quote exactly.
Length smallest_fitting(const Puzzle& puzzle, const Lettering& lettering, const Showing& showing,
                        const edition::Edition& edition) {
  int too_small = 0;
  int enough = 4096;
  while (enough - too_small > 1) {
    const int middle = (too_small + enough) / 2;
    (measures_of(puzzle, lettering, showing, points(middle / 10.0), edition).fits ? enough : too_small) = middle;
  }
  return points(enough / 10.0);
}

// Forgives the last bits of a caller's arithmetic.
bool fits_in(Length cell, const Puzzle& puzzle, const Lettering& lettering, const Showing& showing,
             const edition::Edition& edition) {
  return measures_of(puzzle, lettering, showing, cell + points(1e-6), edition).fits;
}

// Where an overlay's parts lie. Boxes are from the corner of the grid's first cell, whether or not that is shown.
struct Outlay {
  frame::Box view{};   // The cells in the window, with their border or stubs.
  frame::Box whole{};  // With the labels.
  Length label_size{};
  bool cut = false;
};

Outlay outlay_of(const Puzzle& puzzle, const Overlay& overlay, Length cell, const edition::Edition& edition) {
  const Window window = window_of(puzzle, overlay);
  const Length overhang = weights_of(puzzle, cell, has_mark(overlay, Mark::outline), edition).overhang;
  const Length pitch = pitch_of(puzzle, cell);
  const Length between = pitch - cell;
  const auto beyond = [&](bool at_border) { return at_border ? overhang : between + std::max(overhang, cell * stub); };
  const int right = window.column + window.cols;
  const int bottom = window.row + window.rows;
  Outlay outlay{
      .view = {pitch * window.column - beyond(window.column == 0), pitch * window.row - beyond(window.row == 0),
               pitch * right - between + beyond(right == puzzle.cols),
               pitch * bottom - between + beyond(bottom == puzzle.rows)},
      .cut = window.rows < puzzle.rows || window.cols < puzzle.cols};
  outlay.whole = outlay.view;
  if (overlay.labels) {
    outlay.label_size = std::max(edition.smallest_type(), std::min(cell * 0.28, points(9)));
    outlay.whole.left -= outlay.label_size * (bottom > 9 ? 1.7 : 1.1);
    outlay.whole.top -= outlay.label_size * 1.15;
  }
  return outlay;
}

void add_labels(frame::Frame& frame, const GridSetup& setup, const Outlay& outlay) {
  const Length size = outlay.label_size;
  const Measures& m = setup.measures;
  const Length height = size * setup.lettering.digit.above;
  const auto add = [&](int index, bool is_row) {
    const auto run = frame::figures(std::to_string(index + 1), setup.edition.theme.grid.digit_font);
    const Length middle = m.cell * (index + 0.5) + (m.pitch - m.cell) * index;
    const frame::Point at = is_row ? frame::Point{outlay.view.left - size * (0.4 + run->width), middle + height / 2}
                                   : frame::Point{middle - size * (run->width / 2), outlay.whole.top + height};
    frame.items.emplace_back(frame::Text{run, at - frame::Point{outlay.whole.left, outlay.whole.top}, size,
                                         setup.palette.lines, frame::Role::label});
  };
  for (int column = 0; column < setup.window.cols; ++column) add(setup.window.column + column, false);
  for (int row = 0; row < setup.window.rows; ++row) add(setup.window.row + row, true);
}

// Only windows and shared boxes need their tints. Those of other houses are decoration.
void keep_telling_tints(GridSetup& setup) {
  if (!setup.puzzle.windows && setup.puzzle.grids.empty()) setup.palette.cells.clear();
}

void choose_inks(GridSetup& setup) {
  const edition::GridStyle& style = setup.edition.theme.grid;
  const bool colour = setup.edition.in_colour();
  const edition::PageColours& colours = setup.edition.theme.colours;
  setup.palette = setup.overlay.palette ? *setup.overlay.palette : palette_of(setup.puzzle, setup.edition);
  setup.marks = colour ? colours.marks : setup.palette.lines;
  // In a lesson, the only tinted cells are those that its words point at.
  if (!setup.overlay.palette && !setup.overlay.highlights.empty()) setup.palette.cells.clear();
  // A picture has a white ground, so its cell keeps only a tint that means something.
  const bool pictured = setup.edition.symbols() && !setup.edition.symbols()->pictures.empty();
  if (pictured && !setup.overlay.palette) keep_telling_tints(setup);
  setup.blocks = setup.edition.tints() ? style.blocks : edition::BlockStyle::hatched;
  if (setup.overlay.palette) setup.blocks = edition::BlockStyle::grey;
  // Small white clues would fill in on a ground of several inks.
  if (colour && setup.blocks == edition::BlockStyle::black) setup.blocks = edition::BlockStyle::grey;
  if (setup.blocks == edition::BlockStyle::grey) {
    setup.triangles = frame::blend(setup.palette.paper, setup.palette.blocks, 0.36);
    // Presses lose a tint much under a tenth.
    if (!setup.overlay.palette && !colour && setup.triangles->red > frame::tint(0.1).red)
      setup.triangles = frame::tint(0.1);
  }
}

void tint_word(GridSetup& setup) {
  const edition::Edition& edition = setup.edition;
  if (!edition.symbols() || edition.symbols()->word_row.empty() || !edition.tints()) return;
  std::vector<frame::Colour>& cells = setup.palette.cells;
  keep_telling_tints(setup);
  const double strength = cells.empty() && !edition.in_colour() ? 0.15 : 0.3;
  cells.resize(cell_count(setup.puzzle), setup.palette.paper);
  for (const Cell cell : edition.symbols()->word_row)
    cells[cell] = frame::blend(setup.palette.paper, edition.accent(), strength);
}

// To read-back, a cell that stands apart takes in half the space all round it.
frame::GridTag tag_of(const Puzzle& puzzle, Length cell, bool answer, bool clues) {
  const Length pitch = pitch_of(puzzle, cell);
  return {{(cell - pitch) / 2, (cell - pitch) / 2}, pitch, puzzle.rows, puzzle.cols, answer, clues};
}

frame::Frame draw_grid(const Puzzle& puzzle, const Overlay& overlay, const Lettering& lettering, const Showing& showing,
                       Length cell, const edition::Edition& edition, std::optional<frame::GridTag> tag) {
  // Pages measure a numbered puzzle with its digits, and its symbols are set smaller if they must be.
  if (!(tag && edition.symbols()) && !fits_in(cell, puzzle, lettering, showing, edition)) {
    throw Error(Failure::unmet,
                fmt::format("cells of {:.1f}pt are too small for this grid, which needs {:.1f}pt", cell.pt,
                            smallest_fitting(puzzle, lettering, showing, edition).pt),
                "use larger paper or fewer puzzles on a page");
  }
  GridSetup setup{.puzzle = puzzle,
                  .overlay = overlay,
                  .edition = edition,
                  .lettering = lettering,
                  .measures = measures_of(puzzle, lettering, showing, cell, edition),
                  .cages = cages_at(puzzle),
                  .boxes = box_map(puzzle),
                  .window = window_of(puzzle, overlay),
                  .clues = showing.clues,
                  .bold_givens = !overlay.entries.empty() || !overlay.candidates.empty() || edition.large_print};
  require_whole_shapes(puzzle);
  choose_inks(setup);
  if (tag && tag->answer) tint_word(setup);

  frame::Frame figures = set_figures(setup);
  frame::Frame grid;
  grid.items.reserve(figures.items.size() + 32);
  if (tag) grid.items.emplace_back(*tag);
  draw_shading(grid, setup, figures);
  if (has_runs(puzzle.kind)) draw_blocks(grid, setup, figures);
  if (puzzle.diagonals || puzzle.windows) draw_houses(grid, setup, figures);
  draw_lines(grid, setup);
  if (has_signs(puzzle.kind)) draw_signs(grid, setup);
  if (has_sum_cages(puzzle.kind) && showing.clues && !puzzle.cages.empty()) draw_cages(grid, setup);
  draw_outlines(grid, setup);
  std::move(figures.items.begin(), figures.items.end(), std::back_inserter(grid.items));

  const Outlay outlay = outlay_of(puzzle, overlay, cell, edition);
  if (outlay.cut) draw_tears(grid, setup, outlay.view);
  frame::Frame view{outlay.view.width(), outlay.view.height()};
  view.place(std::move(grid), {-outlay.view.left, -outlay.view.top});
  if (!outlay.cut && !overlay.labels) return view;
  frame::Frame whole{outlay.whole.width(), outlay.whole.height()};
  whole.place_clipped(std::move(view), {outlay.view.left - outlay.whole.left, outlay.view.top - outlay.whole.top});
  if (overlay.labels) add_labels(whole, setup, outlay);
  return whole;
}

}  // namespace

Span span_of(const Puzzle& puzzle) {
  const double pitch = pitch_of(puzzle, points(1)).pt;
  const double ends = 1 + margin_of(puzzle, points(1)).pt * 2;
  return {pitch * (puzzle.cols - 1) + ends, pitch * (puzzle.rows - 1) + ends};
}

Length smallest_cell(const Puzzle& puzzle, Detail detail, const edition::Edition& edition) {
  return smallest_fitting(puzzle, lettering_of(puzzle, edition), showing_of(puzzle, detail), edition);
}

Length smallest_cell(const Puzzle& puzzle, const Overlay& overlay, const edition::Edition& edition) {
  return smallest_fitting(puzzle, lettering_of(puzzle, edition), showing_of(puzzle, overlay), edition);
}

Extent grid_extent(const Puzzle& puzzle, Length cell, const edition::Edition& edition) {
  return grid_extent(puzzle, {}, cell, edition);
}

Extent grid_extent(const Puzzle& puzzle, const Overlay& overlay, Length cell, const edition::Edition& edition) {
  const frame::Box whole = outlay_of(puzzle, overlay, cell, edition).whole;
  return {whole.width(), whole.height()};
}

Length cell_to_fit(const Puzzle& puzzle, Extent room, const edition::Edition& edition) {
  return cell_to_fit(puzzle, {}, room, edition);
}

Length cell_to_fit(const Puzzle& puzzle, const Overlay& overlay, Extent room, const edition::Edition& edition) {
  const Window window = window_of(puzzle, overlay);
  Length fitting;
  Length too_large = std::max(Length{}, std::min(room.width / window.cols, room.height / window.rows));
  for (int halving = 0; halving < 32; ++halving) {
    const Length middle = (fitting + too_large) / 2;
    const Extent size = grid_extent(puzzle, overlay, middle, edition);
    (size.width <= room.width && size.height <= room.height ? fitting : too_large) = middle;
  }
  return fitting;
}

frame::Frame draw_puzzle(const Puzzle& puzzle, Length cell, const edition::Edition& edition) {
  return draw_grid(puzzle, {}, lettering_of(puzzle, edition), showing_of(puzzle, Detail::puzzle), cell, edition,
                   tag_of(puzzle, cell, false, true));
}

frame::Frame draw_answer(const Puzzle& puzzle, const Grid& solution, Length cell, const edition::Edition& edition) {
  const Lettering lettering = lettering_of(puzzle, edition);
  const bool clues = fits_in(cell, puzzle, lettering, showing_of(puzzle, Detail::entries), edition);
  return draw_grid(puzzle, {.entries = solution}, lettering,
                   showing_of(puzzle, clues ? Detail::entries : Detail::answer), cell, edition,
                   tag_of(puzzle, cell, true, clues));
}

frame::Frame draw_position(const Puzzle& puzzle, const Overlay& overlay, Length cell, const edition::Edition& edition) {
  return draw_grid(puzzle, overlay, lettering_of(puzzle, edition), showing_of(puzzle, overlay), cell, edition, {});
}

}  // namespace cagepress::graphics

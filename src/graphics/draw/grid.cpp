#include "graphics/draw/grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "graphics/draw/scene.hpp"
#include "graphics/frame/text.hpp"

namespace cagepress::graphics {
namespace {

// Lines run this share of a cell past the cut sides of a window, to show that the grid goes on.
constexpr double stub = 0.2;

bool has_mark(const Position& position, Mark mark) {
  return std::any_of(position.highlights.begin(), position.highlights.end(),
                     [&](const Highlight& highlight) { return highlight.mark == mark && !highlight.cells.empty(); });
}

Window window_of(const Puzzle& puzzle, const Position& position) {
  return position.window.value_or(Window{0, 0, puzzle.rows, puzzle.cols});
}

Contents contents_of(const Puzzle& puzzle, Detail detail) {
  const bool givens = std::any_of(puzzle.givens.begin(), puzzle.givens.end(), [](int digit) { return digit != 0; });
  return {.clues = detail != Detail::answer,
          .room_to_write = detail == Detail::puzzle,
          .digits = detail != Detail::puzzle || givens,
          .pencil_marks = detail == Detail::candidates ? top_digit(puzzle) : 0};
}

Contents contents_of(const Puzzle& puzzle, const Position& position) {
  Contents contents{
      .digits = true, .rings = has_mark(position, Mark::ring), .outlines = has_mark(position, Mark::outline)};
  const Window window = window_of(puzzle, position);
  for (int index = 0; index < window.rows * window.cols; ++index) {
    const Cell cell = (window.row + index / window.cols) * puzzle.cols + window.column + index % window.cols;
    const bool filled = given_at(puzzle, cell) != 0 || (!position.entries.empty() && position.entries.at(cell) != 0) ||
                        (!position.letters.empty() && !position.letters.at(cell).empty());
    Digits marks = position.candidates.empty() ? Digits{} : position.candidates.at(cell);
    if (!position.struck.empty()) marks |= position.struck.at(cell);
    if (!filled) contents.pencil_marks = std::max(contents.pencil_marks, marks.size());
  }
  return contents;
}

// In whole tenths of a point, which messages can quote exactly.
Length smallest_fitting(const Puzzle& puzzle, const Lettering& lettering, const Contents& contents,
                        const edition::Edition& edition) {
  int too_small = 0;
  int enough = 4096;
  while (enough - too_small > 1) {
    const int middle = (too_small + enough) / 2;
    (measures_of(puzzle, lettering, contents, points(middle / 10.0), edition).fits ? enough : too_small) = middle;
  }
  return points(enough / 10.0);
}

// Forgives the last bits of a caller's arithmetic.
bool fits_in(Length cell, const Puzzle& puzzle, const Lettering& lettering, const Contents& contents,
             const edition::Edition& edition) {
  return measures_of(puzzle, lettering, contents, cell + points(1e-6), edition).fits;
}

// Where a position's parts lie. Boxes are from the corner of the grid's first cell, whether or not that is shown.
struct Outlay {
  frame::Box view{};   // The cells in the window, with their border or stubs.
  frame::Box whole{};  // With the labels.
  Length label_size{};
  bool cut = false;
};

Outlay outlay_of(const Puzzle& puzzle, const Position& position, Length cell, const edition::Edition& edition) {
  const Window window = window_of(puzzle, position);
  const Length overhang = weights_of(puzzle.kind, cell, has_mark(position, Mark::outline), edition).overhang;
  const auto beyond = [&](bool at_border) { return at_border ? overhang : std::max(overhang, cell * stub); };
  const int right = window.column + window.cols;
  const int bottom = window.row + window.rows;
  Outlay outlay{.view = {cell * window.column - beyond(window.column == 0), cell * window.row - beyond(window.row == 0),
                         cell * right + beyond(right == puzzle.cols), cell * bottom + beyond(bottom == puzzle.rows)},
                .cut = window.rows < puzzle.rows || window.cols < puzzle.cols};
  outlay.whole = outlay.view;
  if (position.labels) {
    outlay.label_size = std::max(edition.smallest_type(), std::min(cell * 0.28, points(9)));
    outlay.whole.left -= outlay.label_size * (bottom > 9 ? 1.7 : 1.1);
    outlay.whole.top -= outlay.label_size * 1.15;
  }
  return outlay;
}

void add_labels(frame::Frame& frame, const Scene& scene, const Outlay& outlay) {
  const Length size = outlay.label_size;
  const Length cell = scene.measures.cell;
  const Length height = size * scene.lettering.digit.above;
  const auto add = [&](int index, bool is_row) {
    const auto run = frame::figures(std::to_string(index + 1), scene.edition.theme.grid.digit_font);
    const Length middle = cell * (index + 0.5);
    const frame::Point at = is_row ? frame::Point{outlay.view.left - size * (0.4 + run->width), middle + height / 2}
                                   : frame::Point{middle - size * (run->width / 2), outlay.whole.top + height};
    frame.items.emplace_back(frame::Text{run, at - frame::Point{outlay.whole.left, outlay.whole.top}, size,
                                         scene.palette.lines, frame::Role::label});
  };
  for (int column = 0; column < scene.window.cols; ++column) add(scene.window.column + column, false);
  for (int row = 0; row < scene.window.rows; ++row) add(scene.window.row + row, true);
}

// Blocks must not be mistaken for tinted highlights, so beside those they are dark, with white triangles.
void choose_inks(Scene& scene) {
  const edition::GridStyle& style = scene.edition.theme.grid;
  const bool highlighted = has_mark(scene.position, Mark::shade) || has_mark(scene.position, Mark::dark);
  scene.palette =
      scene.position.palette.value_or(Palette{.blocks = frame::tint(highlighted ? 0.62 : style.block_tint)});
  scene.blocks = scene.edition.tints() ? style.blocks : edition::Blocks::hatched;
  if (scene.position.palette || (highlighted && scene.blocks == edition::Blocks::shaded))
    scene.blocks = edition::Blocks::grey;
  if (scene.blocks == edition::Blocks::grey && !highlighted && !scene.edition.large_print) {
    scene.triangles = frame::blend(scene.palette.paper, scene.palette.blocks, 0.36);
    // Presses lose a tint much under a tenth.
    if (!scene.position.palette && scene.triangles->red > frame::tint(0.1).red) scene.triangles.reset();
  }
}

frame::Frame draw_grid(const Puzzle& puzzle, const Position& position, const Lettering& lettering,
                       const Contents& contents, Length cell, const edition::Edition& edition,
                       std::optional<frame::GridTag> tag) {
  if (!fits_in(cell, puzzle, lettering, contents, edition)) {
    throw Error(Failure::unmet,
                fmt::format("cells of {:.1f}pt are too small for this grid, which needs {:.1f}pt", cell.pt,
                            smallest_fitting(puzzle, lettering, contents, edition).pt),
                "use larger paper or fewer puzzles on a page");
  }
  Scene scene{.puzzle = puzzle,
              .position = position,
              .edition = edition,
              .lettering = lettering,
              .measures = measures_of(puzzle, lettering, contents, cell, edition),
              .regions = regions_of(puzzle),
              .window = window_of(puzzle, position),
              .clues = contents.clues,
              .bold_givens = !position.entries.empty() || !position.candidates.empty() || edition.large_print};
  require_whole_cages(puzzle, scene.regions);
  choose_inks(scene);

  frame::Frame figures = set_figures(scene);
  frame::Frame grid;
  grid.items.reserve(figures.items.size() + 32);
  if (tag) grid.items.emplace_back(*tag);
  draw_shading(grid, scene, figures);
  if (puzzle.kind == Kind::kakuro) draw_blocks(grid, scene);
  draw_lines(grid, scene);
  if (puzzle.kind == Kind::killer && contents.clues && !puzzle.cages.empty()) draw_cages(grid, scene);
  draw_outlines(grid, scene);
  std::move(figures.items.begin(), figures.items.end(), std::back_inserter(grid.items));

  const Outlay outlay = outlay_of(puzzle, position, cell, edition);
  frame::Frame view{outlay.view.width(), outlay.view.height()};
  view.place(std::move(grid), {-outlay.view.left, -outlay.view.top});
  if (!outlay.cut && !position.labels) return view;
  frame::Frame whole{outlay.whole.width(), outlay.whole.height()};
  whole.place_clipped(std::move(view), {outlay.view.left - outlay.whole.left, outlay.view.top - outlay.whole.top});
  if (position.labels) add_labels(whole, scene, outlay);
  return whole;
}

}  // namespace

Length smallest_cell(const Puzzle& puzzle, Detail detail, const edition::Edition& edition) {
  return smallest_fitting(puzzle, lettering_of(puzzle, edition), contents_of(puzzle, detail), edition);
}

Length smallest_cell(const Puzzle& puzzle, const Position& position, const edition::Edition& edition) {
  return smallest_fitting(puzzle, lettering_of(puzzle, edition), contents_of(puzzle, position), edition);
}

Extent grid_extent(const Puzzle& puzzle, Length cell, const edition::Edition& edition) {
  return grid_extent(puzzle, {}, cell, edition);
}

Extent grid_extent(const Puzzle& puzzle, const Position& position, Length cell, const edition::Edition& edition) {
  const frame::Box whole = outlay_of(puzzle, position, cell, edition).whole;
  return {whole.width(), whole.height()};
}

Length cell_to_fit(const Puzzle& puzzle, Extent room, const edition::Edition& edition) {
  return cell_to_fit(puzzle, {}, room, edition);
}

Length cell_to_fit(const Puzzle& puzzle, const Position& position, Extent room, const edition::Edition& edition) {
  const Window window = window_of(puzzle, position);
  Length fitting;
  Length too_large = std::max(Length{}, std::min(room.width / window.cols, room.height / window.rows));
  for (int halving = 0; halving < 32; ++halving) {
    const Length middle = (fitting + too_large) / 2;
    const Extent size = grid_extent(puzzle, position, middle, edition);
    (size.width <= room.width && size.height <= room.height ? fitting : too_large) = middle;
  }
  return fitting;
}

frame::Frame draw_puzzle(const Puzzle& puzzle, Length cell, const edition::Edition& edition) {
  return draw_grid(puzzle, {}, lettering_of(puzzle, edition), contents_of(puzzle, Detail::puzzle), cell, edition,
                   frame::GridTag{.cell = cell, .rows = puzzle.rows, .cols = puzzle.cols});
}

frame::Frame draw_answer(const Puzzle& puzzle, const Grid& solution, Length cell, const edition::Edition& edition) {
  const Lettering lettering = lettering_of(puzzle, edition);
  const bool clues = fits_in(cell, puzzle, lettering, contents_of(puzzle, Detail::entries), edition);
  return draw_grid(
      puzzle, {.entries = solution}, lettering, contents_of(puzzle, clues ? Detail::entries : Detail::answer), cell,
      edition, frame::GridTag{.cell = cell, .rows = puzzle.rows, .cols = puzzle.cols, .answer = true, .clues = clues});
}

frame::Frame draw_position(const Puzzle& puzzle, const Position& position, Length cell,
                           const edition::Edition& edition) {
  return draw_grid(puzzle, position, lettering_of(puzzle, edition), contents_of(puzzle, position), cell, edition, {});
}

}  // namespace cagepress::graphics

#include <algorithm>
#include <numbers>

#include "graphics/draw/scene.hpp"

namespace cagepress::graphics {
namespace {

using frame::Path;

// The edges that `wanted(one, other)` picks by the cells on their two sides, with -1 for a cell outside the grid.
// Edges in line become one segment.
template <class Wanted>
Path edges_where(const Scene& scene, bool with_border, Wanted wanted) {
  const Puzzle& puzzle = scene.puzzle;
  const int skipped = with_border ? 0 : 1;
  Path path;
  for (const bool level : {true, false}) {
    const int lines = level ? puzzle.rows : puzzle.cols;
    const int length = level ? puzzle.cols : puzzle.rows;
    const auto cell_at = [&](int line, int along) {
      if (line < 0 || line >= lines) return -1;
      return level ? line * puzzle.cols + along : along * puzzle.cols + line;
    };
    const auto point_at = [&](int line, int along) {
      return frame::Point{scene.measures.cell * (level ? along : line), scene.measures.cell * (level ? line : along)};
    };
    for (int line = skipped; line <= lines - skipped; ++line) {
      for (int start = 0, end = 0; end <= length; ++end) {
        if (end < length && wanted(cell_at(line - 1, end), cell_at(line, end))) continue;
        if (end > start) path.segment(point_at(line, start), point_at(line, end));
        start = end + 1;
      }
    }
  }
  return path;
}

bool is_heavy(const Scene& scene, Cell one, Cell other) {
  const Puzzle& puzzle = scene.puzzle;
  if (!has_boxes(puzzle.kind)) return scene.regions[one] != scene.regions[other];
  return other - one == puzzle.cols ? row_of(puzzle, other) % puzzle.box_rows == 0
                                    : column_of(puzzle, other) % puzzle.box_cols == 0;
}

// Its inner edge is where a heavy line's would be, so that the outer cells have as much room as the others.
void draw_border(frame::Frame& frame, const Scene& scene) {
  const Measures& m = scene.measures;
  const Length outwards = (m.weights.border - m.weights.heavy) / 2;
  // Any rounder, and the corner of a filled cell would show outside it.
  const Length roundest = (m.weights.border / 2 + outwards * std::numbers::sqrt2) / (std::numbers::sqrt2 - 1);
  const Length radius = std::min(m.cell * scene.edition.theme.grid.corner, roundest);
  const frame::Box cells = frame::box_at({}, {m.cell * scene.puzzle.cols, m.cell * scene.puzzle.rows});
  frame.stroke(Path().rectangle(cells.inset(-outwards), radius), {m.weights.border, scene.palette.lines},
               frame::Role::grid_line);
}

}  // namespace

void draw_lines(frame::Frame& frame, const Scene& scene) {
  const Weights& weights = scene.measures.weights;
  const auto reversed = [&](Cell one, Cell other) {
    return scene.blocks == edition::Blocks::black && scene.is_block(one) && scene.is_block(other);
  };
  const auto thin = [&](Cell one, Cell other) { return !is_heavy(scene, one, other) && !reversed(one, other); };
  const auto heavy = [&](Cell one, Cell other) { return is_heavy(scene, one, other); };
  if (scene.clues) {
    frame.stroke(edges_where(scene, false, reversed), {weights.thin, scene.palette.paper}, frame::Role::grid_line);
  }
  frame.stroke(edges_where(scene, false, thin), {weights.thin, scene.palette.lines}, frame::Role::grid_line);
  frame.stroke(edges_where(scene, false, heavy), {weights.heavy, scene.palette.lines, frame::Cap::square},
               scene.puzzle.kind == Kind::calcudoku ? frame::Role::cage : frame::Role::grid_line);
  draw_border(frame, scene);
}

void draw_outlines(frame::Frame& frame, const Scene& scene) {
  for (const Highlight& highlight : scene.position.highlights) {
    if (highlight.mark != Mark::outline) continue;
    const auto within = [&](Cell cell) { return std::count(highlight.cells.begin(), highlight.cells.end(), cell) > 0; };
    frame.stroke(edges_where(scene, true, [&](Cell one, Cell other) { return within(one) != within(other); }),
                 {scene.measures.weights.outline, scene.palette.lines, frame::Cap::round}, frame::Role::highlight);
  }
}

}  // namespace cagepress::graphics

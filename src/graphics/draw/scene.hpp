#pragma once

#include <vector>

#include "graphics/draw/measures.hpp"
#include "puzzles/model/rules.hpp"

/// The layers of a grid, from the bottom up. Each draws with the origin at the top left corner of the first cell.
namespace cagepress::graphics {

struct Scene {
  const Puzzle& puzzle;
  const Position& position;
  const edition::Edition& edition;
  const Lettering& lettering;
  Measures measures{};
  std::vector<int> regions{};  ///< As `regions_of` gives them.
  Window window{};
  Palette palette{};
  edition::Blocks blocks = edition::Blocks::grey;
  std::optional<frame::Colour> triangles{};  ///< A paler tint behind the totals in grey blocks.
  bool clues = true;
  bool bold_givens = false;

  frame::Point corner(Cell cell) const {
    return {measures.cell * column_of(puzzle, cell), measures.cell * row_of(puzzle, cell)};
  }
  frame::Box box(Cell cell) const { return frame::box_at(corner(cell), {measures.cell, measures.cell}); }
  bool is_block(Cell cell) const { return puzzle.kind == Kind::kakuro && regions[cell] < 0; }
  /// Whether the cell is within `reach` cells of the window.
  bool shows(Cell cell, int reach = 0) const {
    const int row = row_of(puzzle, cell) - window.row;
    const int column = column_of(puzzle, cell) - window.column;
    return row >= -reach && row < window.rows + reach && column >= -reach && column < window.cols + reach;
  }
  /// For each cell, whether any highlight gives it this mark.
  std::vector<std::uint8_t> marked(Mark mark) const;
};

/// Clues, digits, pencil marks and rings. They are set first, so that hatching can keep clear of them.
frame::Frame set_figures(const Scene& scene);

/// The palette's colours, and the highlights that fill cells.
void draw_shading(frame::Frame& frame, const Scene& scene, const frame::Frame& figures);
/// Kakuro's blocks and their diagonals.
void draw_blocks(frame::Frame& frame, const Scene& scene);
/// Cells, boxes, Calcudoku's cages and the border.
void draw_lines(frame::Frame& frame, const Scene& scene);
/// Killer's dashed cages.
void draw_cages(frame::Frame& frame, const Scene& scene);
/// The highlights that surround cells.
void draw_outlines(frame::Frame& frame, const Scene& scene);

/// The part of a square on one side of its falling diagonal, or all of it.
enum class Part : std::uint8_t { whole, above, below };

/// Adds rising lines that cut each side of `square` into `divisions`, so that they join up between cells.
void hatch(frame::Path& path, const frame::Box& square, int divisions, Part part);

}  // namespace cagepress::graphics

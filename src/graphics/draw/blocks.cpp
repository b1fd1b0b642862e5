#include <algorithm>
#include <cmath>

#include "graphics/draw/layers.hpp"

namespace cagepress::graphics {
namespace {

struct Halves {
  bool across = false;
  bool down = false;
};

void add_part(frame::Path& path, const frame::Box& square, SquarePart part) {
  const auto [left, top, right, bottom] = square;
  if (part == SquarePart::whole) path.rectangle(square);
  if (part == SquarePart::above) path.polygon({{left, top}, {right, top}, {right, bottom}});
  if (part == SquarePart::below) path.polygon({{left, top}, {right, bottom}, {left, bottom}});
}

// The part of a block that is filled, if any.
std::optional<SquarePart> filled_part(edition::BlockStyle style, Halves clued) {
  if (style == edition::BlockStyle::black || style == edition::BlockStyle::shaded) return SquarePart::whole;
  if (clued.across && clued.down) return std::nullopt;
  if (clued.across) return SquarePart::below;
  return clued.down ? SquarePart::above : SquarePart::whole;
}

}  // namespace

void hatch(frame::Path& path, const frame::Box& square, int divisions, SquarePart part) {
  const Length side = square.width();
  const frame::Point corner{square.left, square.top};
  for (int step = 1; step < 2 * divisions; ++step) {
    const Length sum = side * step / divisions;
    const Length far = std::min(sum, side);
    const frame::Point middle{sum / 2, sum / 2};
    path.segment(corner + (part == SquarePart::above ? middle : frame::Point{sum - far, far}),
                 corner + (part == SquarePart::below ? middle : frame::Point{far, sum - far}));
  }
}

void draw_blocks(frame::Frame& frame, const GridSetup& setup) {
  std::vector<Halves> clued(setup.regions.size());
  if (setup.clues) {
    for (const ShapedClue& clue : setup.lettering.clues)
      (clue.across ? clued[clue.cell].across : clued[clue.cell].down) = true;
  }
  const Length thinnest = std::max(setup.edition.thinnest_line(), setup.measures.weights.thin * 0.8);
  const int divisions = std::max(3, static_cast<int>(std::lround(setup.measures.cell / (thinnest * 6.5))));
  const bool hatched = setup.blocks == edition::BlockStyle::hatched;
  frame::Path filling;
  frame::Path diagonals;
  frame::Path triangles;
  for (Cell cell = 0; cell < cell_count(setup.puzzle); ++cell) {
    if (!setup.is_block(cell) || !setup.shows(cell, 1)) continue;
    const frame::Box box = setup.box(cell);
    if (clued[cell].across || clued[cell].down) diagonals.segment({box.left, box.top}, {box.right, box.bottom});
    const std::optional<SquarePart> part = filled_part(setup.blocks, clued[cell]);
    if (setup.triangles && part != SquarePart::whole) triangles.rectangle(box);
    if (part && hatched) hatch(filling, box, divisions, *part);
    if (part && !hatched) add_part(filling, box, *part);
  }
  const bool black = setup.blocks == edition::BlockStyle::black;
  if (setup.triangles) frame.fill(std::move(triangles), *setup.triangles, frame::Role::block);
  if (hatched) {
    frame.stroke(std::move(filling), {thinnest, setup.palette.lines}, frame::Role::block);
  } else {
    frame.fill(std::move(filling), black ? setup.palette.lines : setup.palette.blocks, frame::Role::block);
  }
  frame.stroke(std::move(diagonals), {setup.measures.weights.thin, black ? setup.palette.paper : setup.palette.lines},
               frame::Role::block);
}

}  // namespace cagepress::graphics

#include <algorithm>
#include <cmath>

#include "graphics/draw/scene.hpp"

namespace cagepress::graphics {
namespace {

struct Halves {
  bool across = false;
  bool down = false;
};

void add_part(frame::Path& path, const frame::Box& square, Part part) {
  const auto [left, top, right, bottom] = square;
  if (part == Part::whole) {
    path.rectangle(square);
  } else {
    path.move({left, top}).line(part == Part::above ? frame::Point{right, top} : frame::Point{right, bottom});
    path.line(part == Part::above ? frame::Point{right, bottom} : frame::Point{left, bottom}).close();
  }
}

// The part of a block that is filled, if any.
std::optional<Part> filled_part(edition::Blocks style, Halves clued) {
  if (style == edition::Blocks::black || style == edition::Blocks::shaded) return Part::whole;
  if (clued.across && clued.down) return std::nullopt;
  if (clued.across) return Part::below;
  return clued.down ? Part::above : Part::whole;
}

}  // namespace

void hatch(frame::Path& path, const frame::Box& square, int divisions, Part part) {
  const Length side = square.width();
  const frame::Point corner{square.left, square.top};
  for (int step = 1; step < 2 * divisions; ++step) {
    const Length sum = side * step / divisions;
    const Length far = std::min(sum, side);
    const frame::Point middle{sum / 2, sum / 2};
    path.segment(corner + (part == Part::above ? middle : frame::Point{sum - far, far}),
                 corner + (part == Part::below ? middle : frame::Point{far, sum - far}));
  }
}

void draw_blocks(frame::Frame& frame, const Scene& scene) {
  std::vector<Halves> clued(scene.regions.size());
  if (scene.clues) {
    for (const Clue& clue : scene.lettering.clues)
      (clue.across ? clued[clue.cell].across : clued[clue.cell].down) = true;
  }
  const Length thinnest = std::max(scene.edition.thinnest_line(), scene.measures.weights.thin * 0.8);
  const int divisions = std::max(3, static_cast<int>(std::lround(scene.measures.cell / (thinnest * 6.5))));
  const bool hatched = scene.blocks == edition::Blocks::hatched;
  frame::Path filling;
  frame::Path diagonals;
  frame::Path triangles;
  for (Cell cell = 0; cell < cell_count(scene.puzzle); ++cell) {
    if (!scene.is_block(cell) || !scene.shows(cell, 1)) continue;
    const frame::Box box = scene.box(cell);
    if (clued[cell].across || clued[cell].down) diagonals.segment({box.left, box.top}, {box.right, box.bottom});
    const std::optional<Part> part = filled_part(scene.blocks, clued[cell]);
    if (scene.triangles && part != Part::whole) triangles.rectangle(box);
    if (part && hatched) hatch(filling, box, divisions, *part);
    if (part && !hatched) add_part(filling, box, *part);
  }
  const bool black = scene.blocks == edition::Blocks::black;
  if (scene.triangles) frame.fill(std::move(triangles), *scene.triangles, frame::Role::block);
  if (hatched) {
    frame.stroke(std::move(filling), {thinnest, scene.palette.lines}, frame::Role::block);
  } else {
    frame.fill(std::move(filling), black ? scene.palette.lines : scene.palette.blocks, frame::Role::block);
  }
  frame.stroke(std::move(diagonals), {scene.measures.weights.thin, black ? scene.palette.paper : scene.palette.lines},
               frame::Role::block);
}

}  // namespace cagepress::graphics

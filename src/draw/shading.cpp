#include <algorithm>
#include <cmath>

#include "draw/scene.hpp"

namespace cagepress::drawing {
namespace {

// Hatching that ran through a figure would make it unreadable.
frame::Path clearings(const Scene& scene, const frame::Frame& figures, const std::vector<std::uint8_t>& hatched) {
  const Measures& m = scene.measures;
  frame::Path path;
  for (const frame::Item& item : figures.items) {
    const auto* text = std::get_if<frame::Text>(&item);
    if (text == nullptr) continue;
    const frame::Box& ink = text->run->ink;
    const frame::Box box{text->at.x + ink.left * text->size.pt, text->at.y + ink.top * text->size.pt,
                         text->at.x + ink.right * text->size.pt, text->at.y + ink.bottom * text->size.pt};
    const Cell cell = static_cast<int>(box.top / m.cell) * scene.puzzle.cols + static_cast<int>(box.left / m.cell);
    if (hatched[cell] != 0) path.rectangle(box.inset(-m.gap * 1.4), m.gap * 1.4);
  }
  return path;
}

void hatch_marks(frame::Frame& frame, const Scene& scene, const frame::Frame& figures) {
  const Length line = scene.edition.thinnest_line();
  const int divisions = std::max(3, static_cast<int>(std::lround(scene.measures.cell / (line * 10))));
  const std::vector<std::uint8_t> dark = scene.marked(Mark::dark);
  std::vector<std::uint8_t> hatched = scene.marked(Mark::shade);
  frame::Path lines;
  for (Cell cell = 0; cell < std::ssize(hatched); ++cell) {
    hatched[cell] = !scene.is_block(cell) && (hatched[cell] != 0 || dark[cell] != 0);
    if (hatched[cell] == 0) continue;
    const frame::Box box = scene.box(cell);
    hatch(lines, box, divisions, Part::whole);
    if (dark[cell] == 0) continue;
    const std::size_t first = lines.points.size();
    hatch(lines, box, divisions, Part::whole);
    for (std::size_t i = first; i < lines.points.size(); ++i)
      lines.points[i].x = box.left + box.right - lines.points[i].x;
  }
  frame.stroke(std::move(lines), {line, scene.palette.lines}, frame::Role::highlight);
  frame.fill(clearings(scene, figures, hatched), scene.palette.paper, frame::Role::highlight);
}

void tint_marks(frame::Frame& frame, const Scene& scene) {
  for (const auto& [mark, ink] : {std::pair{Mark::shade, 0.13}, std::pair{Mark::dark, 0.33}}) {
    const std::vector<std::uint8_t> marked = scene.marked(mark);
    frame::Path cells;
    for (Cell cell = 0; cell < std::ssize(marked); ++cell) {
      if (marked[cell] != 0 && !scene.is_block(cell)) cells.rectangle(scene.box(cell));
    }
    frame.fill(std::move(cells), frame::blend(scene.palette.paper, scene.palette.lines, ink), frame::Role::highlight);
  }
}

}  // namespace

std::vector<std::uint8_t> Scene::marked(Mark mark) const {
  std::vector<std::uint8_t> cells(regions.size());
  for (const Highlight& highlight : position.highlights) {
    if (highlight.mark != mark) continue;
    for (const Cell cell : highlight.cells) cells.at(cell) = 1;
  }
  return cells;
}

void draw_shading(frame::Frame& frame, const Scene& scene, const frame::Frame& figures) {
  if (scene.position.palette) {
    const Extent all{scene.measures.cell * scene.puzzle.cols, scene.measures.cell * scene.puzzle.rows};
    frame.fill(frame::Path().rectangle(frame::box_at({}, all)), scene.palette.paper);
    for (Cell cell = 0; cell < std::ssize(scene.palette.cells); ++cell) {
      const frame::Colour& colour = scene.palette.cells[cell];
      if (colour != scene.palette.paper) frame.fill(frame::Path().rectangle(scene.box(cell)), colour);
    }
  }
  if (scene.position.highlights.empty()) return;
  if (scene.edition.tints() || scene.position.palette) {
    tint_marks(frame, scene);
  } else {
    hatch_marks(frame, scene, figures);
  }
}

}  // namespace cagepress::drawing

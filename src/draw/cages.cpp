#include <algorithm>
#include <cmath>
#include <map>

#include "draw/scene.hpp"

namespace cagepress::drawing {
namespace {

constexpr double inked_share = 0.56;

// One straight side of a cage, in whole cells, and how many insets longer than those it is at each end: -1 at an
// outer corner and 1 at an inner one.
struct Side {
  bool level = true;
  int outwards = -1;  // Towards the top or left, or else 1.
  int line = 0;
  int first = 0;
  int cells = 0;
  int start_insets = 0;
  int end_insets = 0;
};

// Each side takes a whole number of dashes, with half of one at each end, so that every corner is inked. Sides of one
// length share a pattern, and so a path.
class Dashes {
 public:
  explicit Dashes(const Scene& scene) : scene_(scene), m_(scene.measures), clue_at_(scene.regions.size()) {
    for (const Clue& clue : scene.lettering.clues) {
      if (scene.shows(clue.cell)) clue_at_[clue.cell] = clue.run.get();
    }
  }

  void add(const Side& side) {
    const Length length = m_.cell * side.cells + m_.cage_inset * (side.start_insets + side.end_insets);
    const Length period = length / std::max(2.0, std::round(length / m_.dash_period));
    const Length half_line = m_.cage_line / 2;
    const Length dash = period * inked_share;
    frame::Shape& shape = shapes_[{side.cells, side.start_insets + side.end_insets}];
    shape.stroke = {m_.cage_line, scene_.palette.lines, frame::Cap::butt, dash, period - dash, dash / 2 - half_line};

    // Drawn backwards, to stop at the last whole dash before a clue.
    Length reach = length + half_line;
    if (const Length taken = taken_by_clue(side); taken > Length{}) {
      reach = period * std::floor((length - taken - dash / 2) / period) + dash / 2;
      if (reach < Length{}) return;
    }
    const Length end = m_.cell * (side.first + side.cells) + m_.cage_inset * side.end_insets;
    const Length across = m_.cell * side.line + (side.outwards < 0 ? m_.cage_inset : m_.cell - m_.cage_inset);
    const auto at = [&](Length along) {
      return side.level ? frame::Point{along, across} : frame::Point{across, along};
    };
    shape.path.segment(at(end + half_line), at(end - reach));
  }

  void finish(frame::Frame& frame) {
    for (auto& [length, shape] : shapes_) frame.stroke(std::move(shape.path), *shape.stroke, frame::Role::cage);
  }

 private:
  Length taken_by_clue(const Side& side) const {
    const int cols = scene_.puzzle.cols;
    const frame::Run* clue = clue_at_[side.level ? side.line * cols + side.first : side.first * cols + side.line];
    if (clue == nullptr || side.outwards > 0) return {};
    const double ems = side.level ? clue->ink.width().pt : scene_.lettering.clue.height();
    return m_.edge + m_.clue_size * ems + m_.gap - m_.cage_inset;
  }

  const Scene& scene_;
  const Measures& m_;
  std::vector<const frame::Run*> clue_at_;
  std::map<std::pair<int, int>, frame::Shape> shapes_;
};

void add_sides(Dashes& dashes, const Scene& scene, bool level, int outwards) {
  const int size = scene.puzzle.rows;
  const auto cage_at = [&](int line, int along) {
    if (line < 0 || line >= size || along < 0 || along >= size) return -1;
    return scene.regions[level ? line * size + along : along * size + line];
  };
  for (int line = 0; line < size; ++line) {
    for (int first = 0; first < size;) {
      const int cage = cage_at(line, first);
      int end = first;
      while (cage >= 0 && cage_at(line, end) == cage && cage_at(line + outwards, end) != cage) ++end;
      if (end > first) {
        dashes.add({level, outwards, line, first, end - first, cage_at(line, first - 1) == cage ? 1 : -1,
                    cage_at(line, end) == cage ? 1 : -1});
      }
      first = std::max(end, first + 1);
    }
  }
}

}  // namespace

void draw_cages(frame::Frame& frame, const Scene& scene) {
  Dashes dashes(scene);
  for (const bool level : {true, false}) {
    for (const int outwards : {-1, 1}) add_sides(dashes, scene, level, outwards);
  }
  dashes.finish(frame);
}

}  // namespace cagepress::drawing

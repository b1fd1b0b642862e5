#include "output/write/shared_shapes.hpp"

#include <algorithm>
#include <cmath>

namespace cagepress::output {
namespace {

constexpr double steps_in_a_point = 256;  // Cairo rounds a path to these.

int steps_of(Length length) { return static_cast<int>(std::lrint(length.pt * steps_in_a_point)); }
Length length_of(int steps) { return points(steps / steps_in_a_point); }

void note_colour(std::vector<int>& key, const frame::Colour& colour) {
  key.push_back(colour.red << 16 | colour.green << 8 | colour.blue);
  if (colour.inks) key.insert(key.end(), colour.inks->begin(), colour.inks->end());
  key.push_back(-1);
}

}  // namespace

SharedShapes::Use SharedShapes::use_of(const frame::PaintedPath& shape) {
  const frame::Stroke pen = shape.stroke.value_or(frame::Stroke{});
  frame::Point least = shape.path.points.front();
  for (const frame::Point& point : shape.path.points) least = {std::min(least.x, point.x), std::min(least.y, point.y)};
  const int margin = steps_of(points(std::ceil(pen.width.pt) + 1));
  const int left = steps_of(least.x) - margin;
  const int top = steps_of(least.y) - margin;

  key_ = {shape.fill ? 1 : 0, shape.stroke ? 1 : 0, static_cast<int>(pen.cap)};
  note_colour(key_, shape.fill.value_or(frame::black));
  note_colour(key_, pen.colour);
  for (const Length length : {pen.width, pen.dash, pen.gap, pen.phase}) key_.push_back(steps_of(length * 1000));
  for (const frame::Path::Verb verb : shape.path.verbs) key_.push_back(static_cast<int>(verb));
  key_.push_back(-1);
  for (const frame::Point& point : shape.path.points) {
    key_.push_back(steps_of(point.x) - left);
    key_.push_back(steps_of(point.y) - top);
  }
  const auto [known, fresh] =
      numbers_.try_emplace(std::string(reinterpret_cast<const char*>(key_.data()), key_.size() * sizeof(int)),
                           static_cast<int>(shapes_.size()));
  if (fresh) {
    for (frame::Point& point : shapes_.emplace_back(shape).path.points)
      point = {length_of(steps_of(point.x) - left), length_of(steps_of(point.y) - top)};
  }
  return {known->second, {length_of(left), length_of(top)}};
}

}  // namespace cagepress::output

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

void SharedShapes::add_uses(const frame::PaintedPath& shape, std::vector<Use>& uses) {
  using enum frame::Path::Verb;
  // Dashes start afresh with each outline, and a Killer's cages come again where its whole grid never does.
  const bool apart = !shape.fill && shape.stroke && shape.stroke->dash > Length{};
  std::span verbs(shape.path.verbs);
  std::span corners(shape.path.points);
  while (!corners.empty()) {
    const std::span own(verbs.begin(), apart ? std::find(verbs.begin() + 1, verbs.end(), move) : verbs.end());
    const std::size_t count = own.size() + 2 * std::ranges::count(own, curve) - std::ranges::count(own, close);
    uses.push_back(use_of(shape, own, corners.first(count)));
    verbs = verbs.subspan(own.size());
    corners = corners.subspan(count);
  }
}

SharedShapes::Use SharedShapes::use_of(const frame::PaintedPath& whole, std::span<const frame::Path::Verb> verbs,
                                       std::span<const frame::Point> corners) {
  const frame::Stroke pen = whole.stroke.value_or(frame::Stroke{});
  frame::Point least = corners.front();
  for (const frame::Point& point : corners) least = {std::min(least.x, point.x), std::min(least.y, point.y)};
  const Length margin = points(std::ceil(pen.width.pt) + 1);
  const frame::Point origin{least.x - margin, least.y - margin};

  key_ = {whole.fill ? 1 : 0, whole.stroke ? 1 : 0, static_cast<int>(pen.cap)};
  note_colour(key_, whole.fill.value_or(frame::black));
  note_colour(key_, pen.colour);
  for (const Length length : {pen.width, pen.dash, pen.gap, pen.phase}) key_.push_back(steps_of(length * 1000));
  for (const frame::Path::Verb verb : verbs) key_.push_back(static_cast<int>(verb));
  key_.push_back(-1);
  for (const frame::Point& point : corners) {
    key_.push_back(steps_of(point.x - origin.x));
    key_.push_back(steps_of(point.y - origin.y));
  }
  const auto [known, fresh] =
      numbers_.try_emplace(std::string(reinterpret_cast<const char*>(key_.data()), key_.size() * sizeof(int)),
                           static_cast<int>(shapes_.size()));
  if (fresh) {
    frame::Path path;
    path.verbs.assign(verbs.begin(), verbs.end());
    for (const frame::Point& point : corners)
      path.points.push_back({length_of(steps_of(point.x - origin.x)), length_of(steps_of(point.y - origin.y))});
    shapes_.push_back({.path = std::move(path), .fill = whole.fill, .stroke = whole.stroke});
  }
  return {known->second, origin};
}

}  // namespace cagepress::output

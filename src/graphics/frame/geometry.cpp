#include "graphics/frame/geometry.hpp"

#include <cmath>
#include <numbers>

namespace cagepress::frame {
namespace {

Box box_of(Point point) { return {point.x, point.y, point.x, point.y}; }

Point on_curve(Point start, const Point* rest, double t) {
  const double s = 1 - t;
  const auto along = [&](Length Point::*axis) {
    return start.*axis * (s * s * s) + rest[0].*axis * (3 * s * s * t) + rest[1].*axis * (3 * s * t * t) +
           rest[2].*axis * (t * t * t);
  };
  return {along(&Point::x), along(&Point::y)};
}

// A butt end adds nothing along the line, so a rule may run right up to a margin.
Box segment_ink(Point from, Point to, Length reach, Cap cap) {
  const Box box{std::min(from.x, to.x), std::min(from.y, to.y), std::max(from.x, to.x), std::max(from.y, to.y)};
  if (cap != Cap::butt || reach == Length{}) return box.inset(-reach);
  const Length length = points(std::sqrt(box.width().pt * box.width().pt + box.height().pt * box.height().pt));
  if (length == Length{}) return box;
  const Length across = reach * (box.height() / length);
  const Length down = reach * (box.width() / length);
  return {box.left - across, box.top - down, box.right + across, box.bottom + down};
}

}  // namespace

Box Matrix::operator()(const Box& box) const {
  const Point one = (*this)(Point{box.left, box.top});
  const Point two = (*this)(Point{box.right, box.top});
  const Point three = (*this)(Point{box.left, box.bottom});
  const Point four = (*this)(Point{box.right, box.bottom});
  return {std::min({one.x, two.x, three.x, four.x}), std::min({one.y, two.y, three.y, four.y}),
          std::max({one.x, two.x, three.x, four.x}), std::max({one.y, two.y, three.y, four.y})};
}

Matrix Matrix::operator*(const Matrix& inner) const {
  return {a * inner.a + c * inner.b, b * inner.a + d * inner.b,     a * inner.c + c * inner.d,
          b * inner.c + d * inner.d, a * inner.e + c * inner.f + e, b * inner.e + d * inner.f + f};
}

double Matrix::scale() const { return std::sqrt(std::abs(a * d - b * c)); }

Matrix matrix_of(const Placed& placed) {
  if (placed.degrees == 0) return {.e = placed.at.x.pt, .f = placed.at.y.pt};
  // Rounded, so that right angles are exact and the last bits of a maths library do not reach the page.
  const auto rounded = [](double value) { return std::round(value * 1e6) / 1e6; };
  const double angle = placed.degrees * std::numbers::pi / 180;
  const double cosine = rounded(std::cos(angle));
  const double sine = rounded(std::sin(angle));
  return {cosine, sine, -sine, cosine, placed.at.x.pt, placed.at.y.pt};
}

std::optional<Box> overlap(const Box& one, const Box& other) {
  const Box both{std::max(one.left, other.left), std::max(one.top, other.top), std::min(one.right, other.right),
                 std::min(one.bottom, other.bottom)};
  if (both.left > both.right || both.top > both.bottom) return std::nullopt;
  return both;
}

std::optional<Box> path_ink(const Path& path, const Matrix& matrix, Length pen, Cap cap) {
  constexpr int curve_samples = 8;
  const Length reach = pen * (matrix.scale() / 2);
  std::optional<Box> ink;
  Point start;
  Point at;
  const Point* next = path.points.data();
  for (const Path::Verb verb : path.verbs) {
    if (verb == Path::Verb::move) {
      start = at = *next++;
    } else if (verb == Path::Verb::curve) {
      for (int i = 0; i <= curve_samples; ++i) {
        include(ink, box_of(matrix(on_curve(at, next, 1.0 * i / curve_samples))).inset(-reach));
      }
      at = next[2];
      next += 3;
    } else {
      const Point to = verb == Path::Verb::close ? start : *next++;
      include(ink, segment_ink(matrix(at), matrix(to), reach, cap));
      at = to;
    }
  }
  return ink;
}

}  // namespace cagepress::frame

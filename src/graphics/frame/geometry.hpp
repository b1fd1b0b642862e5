#pragma once

#include <algorithm>
#include <optional>

#include "graphics/frame/frame.hpp"

namespace cagepress::frame {

/// An affine map, with its terms in PDF's order: x' = a·x + c·y + e and y' = b·x + d·y + f.
struct Matrix {
  double a = 1;
  double b = 0;
  double c = 0;
  double d = 1;
  double e = 0;
  double f = 0;

  Point operator()(Point point) const {
    return {point.x * a + point.y * c + points(e), point.x * b + point.y * d + points(f)};
  }
  /// The upright box around the image of `box`.
  Box operator()(const Box& box) const;
  /// `inner` first, then this.
  Matrix operator*(const Matrix& inner) const;
  /// How much it enlarges lengths.
  double scale() const;
};

/// From a nested frame's coordinates to its parent's.
Matrix matrix_of(const Placed& placed);

/// Grows `box` to hold `more`.
inline void include(std::optional<Box>& box, const Box& more) {
  box = !box ? more
             : Box{std::min(box->left, more.left), std::min(box->top, more.top), std::max(box->right, more.right),
                   std::max(box->bottom, more.bottom)};
}

/// The part that two boxes share, if any.
std::optional<Box> overlap(const Box& one, const Box& other);

/// The box around a path under `matrix`, and around its stroke if `pen`, the stroke's width, is not 0.
std::optional<Box> path_ink(const Path& path, const Matrix& matrix, Length pen, Cap cap);

/// The longest mitre, in stroke widths: enough for a right angle and no more.
inline constexpr double mitre_limit = 1.5;

}  // namespace cagepress::frame

#pragma once

#include <optional>

#include "frame/geometry.hpp"

namespace cagepress::output {

/// What a file format does with the items of a frame. `shift` is to be added to every position of the item.
class Painter {
 public:
  virtual ~Painter() = default;

  /// Paints every item of `frame`, and of the frames within it, in order.
  void paint(const frame::Frame& frame, frame::Point shift = {});

 private:
  virtual void shape(const frame::Shape& shape, frame::Point shift) = 0;
  virtual void text(const frame::Text& text, frame::Point shift) = 0;
  virtual void picture(const frame::Picture& picture, frame::Point shift) = 0;
  virtual void grid(const frame::GridTag& /*tag*/, frame::Point /*shift*/) {}
  /// Until the matching `leave`, positions pass through `matrix`, and only ink within `clip` shows.
  virtual void enter(const frame::Matrix& matrix, std::optional<Extent> clip) = 0;
  virtual void leave() = 0;
};

}  // namespace cagepress::output

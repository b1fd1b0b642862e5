#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "graphics/frame/geometry.hpp"

namespace cagepress::testing {

struct Lettering {
  std::string text{};
  frame::Box ink{};
  Length size{};
  frame::Colour colour{};
  frame::Role role{};
};

/// Every run of text with its ink on the page, or within the window that clips it.
inline void collect(const frame::Frame& drawing, const frame::Matrix& matrix, frame::Box window,
                    std::vector<Lettering>& found) {
  for (const frame::Item& item : drawing.items) {
    if (const auto* text = std::get_if<frame::Text>(&item)) {
      const frame::Matrix scaled{text->size.pt, 0, 0, text->size.pt, text->at.x.pt, text->at.y.pt};
      const std::optional<frame::Box> ink = frame::overlap((matrix * scaled)(text->run->ink), window);
      if (ink) found.push_back({text->run->text, *ink, text->size, text->colour, text->role});
    } else if (const auto* placed = std::get_if<frame::Placed>(&item)) {
      const frame::Matrix inner = matrix * frame::matrix_of(*placed);
      collect(*placed->frame, inner, placed->clipped ? inner(frame::box_at({}, placed->frame->extent())) : window,
              found);
    }
  }
}

inline std::vector<Lettering> lettering_of(const frame::Frame& page) {
  std::vector<Lettering> found;
  collect(page, {}, frame::box_at({}, page.extent()).inset(inches(-10)), found);
  return found;
}

inline bool within(const frame::Box& inner, const frame::Box& outer) {
  return inner.left >= outer.left && inner.top >= outer.top && inner.right <= outer.right &&
         inner.bottom <= outer.bottom;
}

}  // namespace cagepress::testing

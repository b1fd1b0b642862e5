#include "output/painter.hpp"

namespace cagepress::output {

void Painter::paint(const frame::Frame& frame, frame::Point shift) {
  for (const frame::Item& item : frame.items) {
    if (const auto* words = std::get_if<frame::Text>(&item)) {
      if (!words->run->glyphs.empty()) text(*words, shift);
    } else if (const auto* outline = std::get_if<frame::Shape>(&item)) {
      if (!outline->path.verbs.empty() && (outline->fill || outline->stroke)) shape(*outline, shift);
    } else if (const auto* image = std::get_if<frame::Picture>(&item)) {
      picture(*image, shift);
    } else if (const auto* tag = std::get_if<frame::GridTag>(&item)) {
      grid(*tag, shift);
    } else {
      // Most frames only move, and presses limit how deep states may nest. A grid gets its own origin all the same:
      // the grids of a page then repeat the same few numbers, which compress well.
      const auto& placed = std::get<frame::Placed>(item);
      const std::vector<frame::Item>& items = placed.frame->items;
      const bool is_grid = !items.empty() && std::holds_alternative<frame::GridTag>(items.front());
      if (placed.degrees == 0 && !placed.clipped && !is_grid) {
        paint(*placed.frame, shift + placed.at);
        continue;
      }
      enter(frame::Matrix{.e = shift.x.pt, .f = shift.y.pt} * frame::matrix_of(placed),
            placed.clipped ? std::optional(placed.frame->extent()) : std::nullopt);
      paint(*placed.frame);
      leave();
    }
  }
}

}  // namespace cagepress::output

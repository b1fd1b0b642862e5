#include "pages/image/reduce.hpp"

#include <initializer_list>

namespace cagepress::pages {

frame::Frame reduced(frame::Frame frame, double factor) {
  const auto reduce = [factor](std::initializer_list<Length*> lengths) {
    for (Length* length : lengths) *length = *length * factor;
  };
  reduce({&frame.width, &frame.height, &frame.baseline});
  for (frame::Item& item : frame.items) {
    if (auto* shape = std::get_if<frame::PaintedPath>(&item)) {
      for (frame::Point& point : shape->path.points) reduce({&point.x, &point.y});
      if (auto& pen = shape->stroke) reduce({&pen->width, &pen->dash, &pen->gap, &pen->phase});
    } else if (auto* text = std::get_if<frame::Text>(&item)) {
      reduce({&text->at.x, &text->at.y, &text->size});
    } else if (auto* picture = std::get_if<frame::Picture>(&item)) {
      reduce({&picture->box.left, &picture->box.top, &picture->box.right, &picture->box.bottom});
    } else if (auto* tag = std::get_if<frame::GridTag>(&item)) {
      reduce({&tag->corner.x, &tag->corner.y, &tag->cell});
    } else {
      auto& placed = std::get<frame::Placed>(item);
      reduce({&placed.at.x, &placed.at.y});
      placed.frame = std::make_shared<const frame::Frame>(reduced(*placed.frame, factor));
    }
  }
  return frame;
}

}  // namespace cagepress::pages

#include "graphics/frame/image.hpp"

#include <algorithm>
#include <utility>

namespace cagepress::frame {

Frame picture_within(std::shared_ptr<const Image> image, Extent room) {
  const Length pixel = std::min(room.width / image->width, room.height / image->height);
  Frame frame{pixel * image->width, pixel * image->height};
  frame.items.emplace_back(Picture{std::move(image), box_at({}, frame.extent())});
  return frame;
}

Frame picture_covering(std::shared_ptr<const Image> image, Extent room) {
  const Length pixel = std::max(room.width / image->width, room.height / image->height);
  const Extent size{pixel * image->width, pixel * image->height};
  Frame window{room.width, room.height};
  Frame frame = window;
  window.items.emplace_back(
      Picture{std::move(image), box_at({(room.width - size.width) / 2, (room.height - size.height) / 2}, size)});
  frame.place_clipped(std::move(window), {});
  return frame;
}

}  // namespace cagepress::frame

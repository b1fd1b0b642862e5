#include "output/web/pictures.hpp"

#include <algorithm>

#include "graphics/artwork/packing.hpp"
#include "graphics/artwork/picture.hpp"

namespace cagepress::web {
namespace {

std::string jpeg_of(const frame::Image& image) {
  artwork::Packer packer(image.width, image.height, image.grey ? 1 : 3, artwork::Packing::jpeg);
  artwork::for_each_row(image, [&](std::string_view row) { packer.add(row); });
  return packer.finish();
}

}  // namespace

std::ptrdiff_t add_picture(Pictures& pictures, const frame::Image& image) {
  const std::ptrdiff_t index = std::ranges::find(pictures, &image) - pictures.begin();
  if (index == std::ssize(pictures)) pictures.push_back(&image);
  return index;
}

Json pictures_json(const Pictures& pictures) {
  constexpr double screen_dpi = 96;
  Json list = Json::array();
  for (const frame::Image* image : pictures) {
    list.push_back({{"src", "data:image/jpeg;base64," + base64(jpeg_of(*image))},
                    {"width", 1 + static_cast<int>(image->width * screen_dpi / artwork::sharp_dpi)}});
  }
  return list;
}

}  // namespace cagepress::web

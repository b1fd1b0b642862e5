#include "graphics/frame/image.hpp"

#include <fmt/format.h>
#include <png.h>

#include <algorithm>
#include <tuple>

#include "base/files/world.hpp"
#include "base/limits.hpp"
#include "base/random.hpp"
#include "base/stop.hpp"
#include "cagepress/error.hpp"
#include "graphics/frame/cache.hpp"

namespace cagepress::frame {
namespace {

constexpr std::int64_t png_bytes = 256 * limits::megabyte;

// In place: each pixel takes fewer bytes than it was read from. libpng's own flattening and greys work in linear
// light, which makes logos paler than any other program shows them.
void flatten(Image& image, Colour ground) {
  const std::array<int, 3> under{ground.red, ground.green, ground.blue};
  std::size_t out = 0;
  for (std::size_t in = 0; in < image.pixels.size(); in += 4) {
    if (in % limits::megabyte == 0) stop_if_asked();
    const auto byte = [&](int i) { return static_cast<unsigned char>(image.pixels[in + i]); };
    std::array<int, 3> flat{};
    for (int i = 0; i < 3; ++i) flat[i] = (byte(i) * byte(3) + under[i] * (255 - byte(3)) + 127) / 255;
    if (image.grey) {
      image.pixels[out++] = static_cast<char>((299 * flat[0] + 587 * flat[1] + 114 * flat[2] + 500) / 1000);
    } else {
      for (const int part : flat) image.pixels[out++] = static_cast<char>(part);
    }
  }
  image.pixels.resize(out);
  image.pixels.shrink_to_fit();
}

std::shared_ptr<const Image> decoded_png(const std::string& bytes, const std::string& path, Tones tones,
                                         Colour ground) {
  if (!bytes.starts_with("\x89PNG"))
    throw Error(Failure::bad_input, fmt::format("`{}` is not a PNG", std::filesystem::path(path).filename().string()),
                "export the picture as PNG");
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  const std::unique_ptr<png_image, decltype(&png_image_free)> guard(&png, png_image_free);
  const auto unreadable = [&] {
    return Error(Failure::bad_input, fmt::format("{} is not a readable PNG picture ({})", path, png.message),
                 "open it in an image editor and save it as PNG");
  };
  if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0) throw unreadable();
  if (static_cast<std::int64_t>(png.width) * png.height > limits::png_pixels) {
    throw Error(Failure::bad_input,
                fmt::format("{} is {} × {} pixels, past the limit of {} million", path, png.width, png.height,
                            limits::png_pixels / 1'000'000),
                "scale it down; 300 pixels for each printed inch is enough");
  }
  png.format = PNG_FORMAT_RGBA;
  png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  Image image{static_cast<int>(png.width), static_cast<int>(png.height), tones == Tones::grey};
  image.pixels.resize(std::size_t{4} * png.width * png.height);
  if (png_image_finish_read(&png, nullptr, image.pixels.data(), 0, nullptr) == 0) throw unreadable();
  flatten(image, ground);
  return std::make_shared<const Image>(std::move(image));
}

}  // namespace

std::shared_ptr<const Image> load_png(World& world, const std::string& path, Tones tones, Colour ground) {
  const std::string bytes = world.bytes(path, png_bytes, "picture");
  static Cache<std::tuple<std::uint64_t, Tones, Colour>, const Image, 4> images;
  return images.get({checksum(bytes), tones, ground}, [&] { return decoded_png(bytes, path, tones, ground); });
}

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

#include <fmt/format.h>
#include <png.h>
#include <zlib.h>

#include <algorithm>
#include <cmath>

#include "base/limits.hpp"
#include "cagepress/error.hpp"
#include "output/write/page_image.hpp"
#include "output/write/painter.hpp"

namespace cagepress::output {
namespace {

double pixels_along(Length length, int dpi) { return std::max(1.0, std::round(length.inches() * dpi)); }

void require_within_limit(Extent trim, int dpi) {
  const auto fits = [&](int at) {
    return pixels_along(trim.width, at) * pixels_along(trim.height, at) <= limits::png_pixels;
  };
  if (dpi < 1) throw Error(Failure::bad_input, "`dpi` must be at least 1", "300 suits print");
  if (fits(dpi)) return;
  int most = static_cast<int>(std::sqrt(limits::png_pixels / (trim.width.inches() * trim.height.inches())));
  while (most > 1 && !fits(most)) --most;
  throw Error(
      Failure::bad_input,
      fmt::format("a PNG of {:.0f} × {:.0f} pixels is past the limit of {} million pixels",
                  pixels_along(trim.width, dpi), pixels_along(trim.height, dpi), limits::png_pixels / 1'000'000),
      fmt::format("at this size `dpi` can be up to {}; SVG, PDF and EPS are sharp at any size", most));
}

// In bands, since Cairo takes four bytes a pixel and a grey page needs one.
frame::Image rendered(const frame::Frame& page, Extent trim, int dpi, bool grey) {
  frame::Image image{static_cast<int>(pixels_along(trim.width, dpi)), static_cast<int>(pixels_along(trim.height, dpi)),
                     grey};
  image.pixels.resize(std::size_t{grey ? 1U : 3U} * image.width * image.height);
  char* out = image.pixels.data();
  constexpr int band_pixels = 4'000'000;
  const int band_rows = std::clamp(band_pixels / image.width, 1, std::min(image.height, 8192));
  const Surface band = image_surface(image.width, band_rows);
  for (int top = 0; top < image.height; top += band_rows) {
    // As text, glyphs would be moved to whole pixels.
    Painter painter(band, Letters::outlines,
                    {image.width / trim.width.pt, 0, 0, image.height / trim.height.pt, 0, -1.0 * top});
    painter.paint_paper();
    painter.paint(page);
    const std::uint32_t* pixel = pixels_of(band);
    for (int count = std::min(band_rows, image.height - top) * image.width; count > 0; --count, ++pixel) {
      if (!grey) *out++ = static_cast<char>(*pixel >> 16);
      *out++ = static_cast<char>(*pixel >> 8);
      if (!grey) *out++ = static_cast<char>(*pixel);
    }
  }
  return image;
}

std::string encoded(const frame::Image& image) {
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  png.width = image.width;
  png.height = image.height;
  png.format = image.grey ? PNG_FORMAT_GRAY : PNG_FORMAT_RGB;
  png.flags = PNG_IMAGE_FLAG_FAST;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
  const auto room = std::make_unique_for_overwrite<char[]>(size);
  if (png_image_write_to_memory(&png, room.get(), &size, 0, image.pixels.data(), 0, nullptr) == 0)
    throw std::bad_alloc();
  return {room.get(), size};
}

std::string big_endian(std::uint32_t value) {
  return {static_cast<char>(value >> 24), static_cast<char>(value >> 16), static_cast<char>(value >> 8),
          static_cast<char>(value)};
}

// Neither Cairo nor libpng's simple interface writes one.
std::string resolution_chunk(int dpi) {
  const std::string per_metre = big_endian(static_cast<std::uint32_t>((dpi * std::int64_t{10'000} + 127) / 254));
  const std::string chunk = "pHYs" + per_metre + per_metre + '\1';
  return big_endian(9) + chunk + big_endian(crc32_z(0, reinterpret_cast<const Bytef*>(chunk.data()), chunk.size()));
}

}  // namespace

std::string make_png(const frame::Document& document, int page, int dpi) {
  require_within_limit(document.trim, dpi);
  constexpr std::size_t after_header = 33;
  return encoded(rendered(document.page(page), document.trim, dpi, document.purpose != frame::Purpose::cover))
      .insert(after_header, resolution_chunk(dpi));
}

}  // namespace cagepress::output

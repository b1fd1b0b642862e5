#include <fmt/format.h>
#include <png.h>

#include <algorithm>
#include <cmath>

#include "base/limits.hpp"
#include "base/stop.hpp"
#include "cagepress/error.hpp"
#include "output/write/page_image.hpp"
#include "output/write/painter.hpp"

namespace cagepress::output {
namespace {

double pixels_along(Length length, int dpi) { return std::max(1.0, std::round(length.inches() * dpi)); }

Error too_many_pixels(Extent trim, int dpi, const std::string& hint) {
  return {Failure::bad_input,
          fmt::format("a PNG of {:.0f} × {:.0f} pixels is past the limit of {} million pixels",
                      pixels_along(trim.width, dpi), pixels_along(trim.height, dpi), limits::png_pixels / 1'000'000),
          hint};
}

// libpng's simple interface takes a whole picture in one call, which cannot be stopped, and records no resolution.
struct PngFile {
  PngFile(int width, int height, bool grey, bool transparent, int dpi) {
    if (info == nullptr) throw std::bad_alloc();
    const auto append = [](png_structp to, png_bytep data, std::size_t size) {
      static_cast<std::string*>(png_get_io_ptr(to))->append(reinterpret_cast<const char*>(data), size);
    };
    png_set_write_fn(png, &bytes, append, [](png_structp) {});
    const int type = (grey ? PNG_COLOR_TYPE_GRAY : PNG_COLOR_TYPE_RGB) | (transparent ? PNG_COLOR_MASK_ALPHA : 0);
    png_set_IHDR(png, info, width, height, 8, type, 0, 0, 0);
    png_set_filter(png, 0, PNG_FILTER_NONE);
    png_set_compression_level(png, 3);
    const auto per_metre = static_cast<png_uint_32>((dpi * std::int64_t{10'000} + 127) / 254);
    png_set_pHYs(png, info, per_metre, per_metre, PNG_RESOLUTION_METER);
    png_write_info(png, info);
    const png_byte intent = PNG_sRGB_INTENT_PERCEPTUAL;
    png_write_chunk(png, reinterpret_cast<png_const_bytep>("sRGB"), &intent, 1);
  }
  PngFile(const PngFile&) = delete;
  ~PngFile() { png_destroy_write_struct(&png, &info); }

  // Writing fails only for want of memory.
  png_structp png = png_create_write_struct(
      PNG_LIBPNG_VER_STRING, nullptr, [](png_structp, png_const_charp) { throw std::bad_alloc(); }, nullptr);
  png_infop info = png_create_info_struct(png);
  std::string bytes;
};

// As PNG keeps it. Where nothing is painted it is white, for programs that ignore the alpha.
std::uint32_t without_alpha_in_colours(std::uint32_t pixel) {
  const std::uint32_t alpha = pixel >> 24;
  if (alpha == 255) return pixel;
  if (alpha == 0) return 0xffffff;
  const auto part = [&](int shift) { return ((pixel >> shift & 255) * 255 + alpha / 2) / alpha << shift; };
  return alpha << 24 | part(16) | part(8) | part(0);
}

std::string png_of(const frame::Document& document, int page, int dpi, bool screen) {
  const Extent trim = document.trim;
  const int drawn_at = screen ? screen_pixels_to_the_inch : dpi;
  const double pixels = pixels_along(trim.width, drawn_at) * pixels_along(trim.height, drawn_at);
  if (screen && pixels > limits::png_pixels)
    throw too_many_pixels(trim, drawn_at, "ask for fewer; an SVG is sharp at any size");
  require_png_within_limit(trim, drawn_at);
  const int width = static_cast<int>(pixels_along(trim.width, drawn_at));
  const int height = static_cast<int>(pixels_along(trim.height, drawn_at));
  const bool grey = document.purpose != frame::Purpose::cover && !document.in_colour;
  const bool transparent = document.transparent;
  const frame::Frame drawing = document.page(page);

  // In bands, so that the picture is never in memory whole.
  constexpr int band_pixels = 4'000'000;
  const int band_rows = std::clamp(band_pixels / width, 1, std::min(height, 8192));
  PngFile file(width, height, grey, transparent, dpi);
  std::vector<png_byte> row(std::size_t{4} * width);
  Surface band = image_surface(width, band_rows, transparent);
  for (int top = 0; top < height; top += band_rows) {
    // Paper covers the band before; without any, it takes a clear one.
    if (transparent && top > 0) band = image_surface(width, band_rows, true);
    // As text, glyphs would be moved to whole pixels.
    Painter painter(band, Letters::outlines, {width / trim.width.pt, 0, 0, height / trim.height.pt, 0, -1.0 * top});
    if (!transparent) painter.paint_paper();
    if (screen) painter.snap_lines();
    painter.paint(drawing);
    const std::uint32_t* next = pixels_of(band);
    for (int rows = std::min(band_rows, height - top); rows > 0; --rows) {
      stop_if_asked();
      png_byte* out = row.data();
      for (int count = width; count > 0; --count, ++next) {
        const std::uint32_t pixel = transparent ? without_alpha_in_colours(*next) : *next;
        if (!grey) *out++ = pixel >> 16;
        *out++ = pixel >> 8;
        if (!grey) *out++ = pixel;
        if (transparent) *out++ = pixel >> 24;
      }
      png_write_row(file.png, row.data());
    }
  }
  png_write_end(file.png, nullptr);
  return std::move(file.bytes);
}

}  // namespace

void require_png_within_limit(Extent trim, int dpi) {
  const auto fits = [&](int at) {
    return pixels_along(trim.width, at) * pixels_along(trim.height, at) <= limits::png_pixels;
  };
  if (dpi < 1) throw Error(Failure::bad_input, "`dpi` must be at least 1", "300 suits print");
  if (fits(dpi)) return;
  int most = static_cast<int>(std::sqrt(limits::png_pixels / (trim.width.inches() * trim.height.inches())));
  while (most > 1 && !fits(most)) --most;
  throw too_many_pixels(
      trim, dpi, fmt::format("`dpi: {}` is the most at this size; SVG, PDF and EPS are sharp at any size", most));
}

std::string make_png(const frame::Document& document, int page, int dpi) { return png_of(document, page, dpi, false); }

std::string make_screen_png(const frame::Document& document, int page, int dpi) {
  return png_of(document, page, dpi, true);
}

}  // namespace cagepress::output

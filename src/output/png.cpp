#include <cairo.h>
#include <fmt/core.h>

#include <array>
#include <cmath>
#include <map>

#include "cagepress/error.hpp"
#include "frame/face.hpp"
#include "model/limits.hpp"
#include "output/page_image.hpp"
#include "output/painter.hpp"
#include "output/png_file.hpp"

namespace cagepress::output {
namespace {

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

Surface blank_surface(int width, int height) {
  Surface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height), cairo_surface_destroy);
  if (cairo_surface_status(surface.get()) == CAIRO_STATUS_INVALID_SIZE) {
    throw Error(Failure::bad_input, "a picture is past the limit of 32767 pixels a side",
                "make it smaller, or lower its `dpi`");
  }
  if (cairo_surface_status(surface.get()) != CAIRO_STATUS_SUCCESS) throw std::bad_alloc();
  return surface;
}

// Rows of 32-bit pixels have no padding.
std::uint32_t* pixels_of(const Surface& surface) {
  cairo_surface_flush(surface.get());
  return reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface.get()));
}

class RasterPainter final : public Painter {
 public:
  RasterPainter(const Surface& surface, const frame::Matrix& to_pixels)
      : context_(cairo_create(surface.get()), cairo_destroy), cairo_(context_.get()) {
    choose(frame::white);
    cairo_paint(cairo_);
    cairo_set_miter_limit(cairo_, frame::mitre_limit);
    transform(to_pixels);
  }

 private:
  void choose(frame::Colour colour) {
    cairo_set_source_rgb(cairo_, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0);
  }

  void transform(const frame::Matrix& m) {
    const cairo_matrix_t matrix{m.a, m.b, m.c, m.d, m.e, m.f};
    cairo_transform(cairo_, &matrix);
  }

  void trace(const frame::Path& path, frame::Point shift, double scale = 1) {
    const frame::Point* next = path.points.data();
    const auto x = [&](int i) { return (next[i].x * scale + shift.x).pt; };
    const auto y = [&](int i) { return (next[i].y * scale + shift.y).pt; };
    for (const frame::Path::Verb verb : path.verbs) {
      switch (verb) {
        case frame::Path::Verb::move: cairo_move_to(cairo_, x(0), y(0)); break;
        case frame::Path::Verb::line: cairo_line_to(cairo_, x(0), y(0)); break;
        case frame::Path::Verb::curve: cairo_curve_to(cairo_, x(0), y(0), x(1), y(1), x(2), y(2)); break;
        case frame::Path::Verb::close: cairo_close_path(cairo_); break;
      }
      next += verb == frame::Path::Verb::curve ? 3 : verb == frame::Path::Verb::close ? 0 : 1;
    }
  }

  void shape(const frame::Shape& shape, frame::Point shift) override {
    trace(shape.path, shift);
    if (shape.fill) {
      choose(*shape.fill);
      cairo_fill_preserve(cairo_);
    }
    if (const std::optional<frame::Stroke>& pen = shape.stroke) {
      constexpr std::array caps{CAIRO_LINE_CAP_BUTT, CAIRO_LINE_CAP_ROUND, CAIRO_LINE_CAP_SQUARE};
      const std::array dashes{pen->dash.pt, pen->gap.pt};
      choose(pen->colour);
      cairo_set_line_width(cairo_, pen->width.pt);
      cairo_set_line_cap(cairo_, caps[static_cast<int>(pen->cap)]);
      cairo_set_line_join(cairo_, pen->cap == frame::Cap::round ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
      cairo_set_dash(cairo_, dashes.data(), pen->dash > Length{} ? 2 : 0, pen->phase.pt);
      cairo_stroke(cairo_);
    }
    cairo_new_path(cairo_);
  }

  void text(const frame::Text& text, frame::Point shift) override {
    for (const frame::Run::Glyph& glyph : text.run->glyphs) {
      const auto [outline, fresh] = outlines_.try_emplace({text.run->font, glyph.id});
      if (fresh) outline->second = frame::outline_of(text.run->font, glyph.id);
      trace(outline->second, text.at + shift + frame::Point{text.size * glyph.x, text.size * glyph.y}, text.size.pt);
    }
    choose(text.colour);
    cairo_fill(cairo_);
  }

  void picture(const frame::Picture& picture, frame::Point shift) override {
    const frame::Image& image = *picture.image;
    const Surface source = blank_surface(image.width, image.height);
    std::uint32_t* pixel = pixels_of(source);
    for (std::size_t at = 0; at < image.pixels.size(); at += image.grey ? 1 : 3) {
      const auto part = [&](int i) -> std::uint32_t {
        return static_cast<std::uint8_t>(image.pixels[at + (image.grey ? 0 : i)]);
      };
      *pixel++ = part(0) << 16 | part(1) << 8 | part(2);
    }
    cairo_surface_mark_dirty(source.get());
    const frame::Box& box = picture.box;
    enter({box.width().pt / image.width, 0, 0, box.height().pt / image.height, (box.left + shift.x).pt,
           (box.top + shift.y).pt},
          Extent{points(image.width), points(image.height)});
    cairo_set_source_surface(cairo_, source.get(), 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cairo_), CAIRO_EXTEND_PAD);
    cairo_paint(cairo_);
    leave();
  }

  void enter(const frame::Matrix& matrix, std::optional<Extent> clip) override {
    cairo_save(cairo_);
    transform(matrix);
    if (!clip) return;
    cairo_rectangle(cairo_, 0, 0, clip->width.pt, clip->height.pt);
    cairo_clip(cairo_);
  }

  void leave() override { cairo_restore(cairo_); }

  std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context_;
  cairo_t* cairo_;
  std::map<std::pair<frame::Font, std::uint32_t>, frame::Path> outlines_;
};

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

}  // namespace

std::string make_png(const frame::Document& document, int page, int dpi) {
  require_within_limit(document.trim, dpi);
  const frame::Frame sheet = document.page(page);
  frame::Image image{static_cast<int>(pixels_along(document.trim.width, dpi)),
                     static_cast<int>(pixels_along(document.trim.height, dpi)),
                     document.purpose != frame::Purpose::cover};
  image.pixels.resize(std::size_t{image.grey ? 1U : 3U} * image.width * image.height);
  char* out = image.pixels.data();

  // In bands, since Cairo takes four bytes a pixel.
  constexpr int band_pixels = 4'000'000;
  const int band_rows = std::clamp(band_pixels / image.width, 1, std::min(image.height, 8192));
  const Surface band = blank_surface(image.width, band_rows);
  for (int top = 0; top < image.height; top += band_rows) {
    RasterPainter(band,
                  {image.width / document.trim.width.pt, 0, 0, image.height / document.trim.height.pt, 0, -1.0 * top})
        .paint(sheet);
    const std::uint32_t* pixel = pixels_of(band);
    for (int count = std::min(band_rows, image.height - top) * image.width; count > 0; --count, ++pixel) {
      if (!image.grey) *out++ = static_cast<char>(*pixel >> 16);
      *out++ = static_cast<char>(*pixel >> 8);
      if (!image.grey) *out++ = static_cast<char>(*pixel);
    }
  }
  return png_file(image, dpi);
}

}  // namespace cagepress::output

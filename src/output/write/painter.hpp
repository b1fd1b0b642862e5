#pragma once

#include <cairo.h>

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "output/grid_place.hpp"
#include "output/write/shared_shapes.hpp"

namespace cagepress::output {

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

/// An image for Cairo to draw on or from. Throws Error past Cairo's limit on a side.
Surface image_surface(int width, int height, bool transparent = false);
/// Its pixels as `0xAARRGGBB` in reading order, with the colours multiplied by the alpha. An opaque image has none.
std::uint32_t* pixels_of(const Surface& image);

/// For Cairo's stream surfaces: appends to the std::string at `text`.
cairo_status_t append_to(void* text, const unsigned char* data, unsigned size);

/// Ends a surface. Throws Error if anything failed on it.
void finish(const Surface& surface);

/// What a colour in Cairo's PDF stands for, since Cairo knows only RGB.
struct Swatch {
  frame::Colour colour{};
  bool stand_in = false;  ///< A rectangle of it keeps the place of the page's next `Painter::Uses`.

  bool operator==(const Swatch&) const = default;
};

/// By the `0xRRGGBB` that Cairo was given.
using Swatches = std::map<std::uint32_t, Swatch>;

/// One or the other. Cairo cannot carry a PDF's page, and holds every picture whole, so on a PDF it is given a stand-in
/// for each: two pixels, of which the first is the insert's number.
struct Insert {
  std::shared_ptr<const frame::Image> image{};
  std::shared_ptr<const frame::PdfPage> page{};

  bool operator==(const Insert&) const = default;
};

enum class Letters : std::uint8_t { text, outlines };

/// Paints frames with Cairo, on a surface of any sort.
class Painter {
 public:
  /// Shared shapes that follow one another on a PDF's page, with their origins in the surface's coordinates.
  using Uses = std::vector<SharedShapes::Use>;

  Painter(const Surface& surface, Letters letters, const frame::Matrix& to_surface = {});

  /// `to_surface` maps a page's coordinates to the surface's from now on.
  void map_pages(const frame::Matrix& to_surface);
  void paint_paper();
  /// From now on, the solid lines of grids cover whole pixels, so that none is blurred and like ones look alike.
  void snap_lines() { snap_lines_ = true; }
  /// Returns where the page's grids lie, in the order of placing. Throws Error if Cairo fails.
  std::vector<GridPlace> paint(const frame::Frame& page);
  void turn_page();
  /// Ends a PDF with pages that have each of the shared shapes in turn, without its dashes, and a stand-in after each.
  void paint_shared_shapes();

  const Swatches& swatches() const { return swatches_; }
  const std::vector<Insert>& inserts() const { return inserts_; }
  const std::vector<frame::PaintedPath>& shared_shapes() const { return shared_.shapes(); }
  const std::vector<Uses>& uses_on(std::size_t page) const { return uses_.at(page); }

 private:
  // Neighbouring texts of one style go to Cairo together, since each call costs far more than each glyph.
  struct Pending {
    frame::Font font{};
    Length size{};
    frame::Colour colour{};
    std::vector<cairo_glyph_t> glyphs{};
    std::vector<cairo_text_cluster_t> clusters{};
    std::string text{};
  };

  void paint_items(const frame::Frame& frame, frame::Point shift, const frame::Matrix& to_page);
  void paint_nested(const frame::Placed& placed, frame::Point shift, const frame::Matrix& to_page);
  void share(const frame::PaintedPath& shape, frame::Point shift);
  void paint_stand_in();
  void paint_path(const frame::PaintedPath& shape, frame::Point shift);
  void paint_insert(const Insert& insert, const frame::Box& box, frame::Point shift);
  const Surface& source_of(const Insert& insert);
  void add_text(const frame::Text& text, frame::Point shift);
  void flush_text();
  void choose(const Swatch& swatch);
  void transform(const frame::Matrix& matrix);

  std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context_;
  cairo_t* cairo_;
  Letters letters_;
  bool pdf_;
  bool snap_lines_ = false;
  Pending pending_;
  std::map<frame::Font, std::shared_ptr<cairo_font_face_t>> faces_;  // Held, so that a file embeds each font once.
  Swatches swatches_;
  std::vector<Insert> inserts_;
  std::vector<Surface> sources_;  // One for each, so that a file embeds it once.
  std::vector<GridPlace> grids_;
  bool sharing_ = pdf_;       // Not under a clip or a turn, where Cairo might drop a stand-in.
  bool standing_in_ = false;  // The last mark was a stand-in for shapes, which can take more.
  SharedShapes shared_;
  std::vector<std::vector<Uses>> uses_ = std::vector<std::vector<Uses>>(1);  // For each page so far.
};

}  // namespace cagepress::output

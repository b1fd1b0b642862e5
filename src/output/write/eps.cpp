#include <cairo-ps.h>
#include <fmt/format.h>

#include <cmath>

#include "base/text.hpp"
#include "output/write/page_image.hpp"
#include "output/write/painter.hpp"

namespace cagepress::output {
namespace {

// A comment is one line of ASCII; other bytes are written as PostScript strings write them.
std::string comment_text(std::string_view text) {
  constexpr std::size_t longest = 200;
  std::string escaped;
  for (const unsigned char c : text) {
    if (escaped.size() > longest && !continues_character(static_cast<char>(c))) break;
    const bool plain = c >= ' ' && c <= '~' && c != '(' && c != ')' && c != '\\';
    escaped += plain ? std::string(1, static_cast<char>(c)) : fmt::format("\\{:03o}", c);
  }
  return "(" + escaped + ")";
}

void replace_line(std::string& eps, std::string_view start, const std::string& lines) {
  const std::size_t at = eps.find(start);
  eps.replace(at, eps.find('\n', at) - at, lines);
}

}  // namespace

std::string make_eps(const frame::Document& document, int page) {
  // A bounding box is in whole points. The page stands in its lower left corner, and a finer box gives the exact size.
  const auto [width, height] = document.trim;
  const double box_width = std::ceil(width.pt - 0.001);
  const double box_height = std::ceil(height.pt - 0.001);
  std::string eps;
  const Surface surface(cairo_ps_surface_create_for_stream(append_to, &eps, box_width, box_height),
                        cairo_surface_destroy);
  cairo_ps_surface_set_eps(surface.get(), 1);
  cairo_ps_surface_restrict_to_level(surface.get(), CAIRO_PS_LEVEL_2);
  Painter painter(surface, Letters::outlines, {.f = box_height - height.pt});
  if (!document.transparent) painter.paint_paper();
  painter.paint(document.page(page));
  finish(surface);

  // Cairo's own boxes shrink to the ink.
  replace_line(eps, "%%PageBoundingBox:", fmt::format("%%PageBoundingBox: 0 0 {:.0f} {:.0f}", box_width, box_height));
  replace_line(eps, "%%BoundingBox:",
               fmt::format("%%BoundingBox: 0 0 {:.0f} {:.0f}\n%%HiResBoundingBox: 0 0 {:.3f} {:.3f}", box_width,
                           box_height, width.pt, height.pt));
  replace_line(eps, "%%CreationDate:", "%%Title: " + comment_text(document.title));
  return eps;
}

}  // namespace cagepress::output

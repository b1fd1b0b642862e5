#include <cairo-svg.h>
#include <fmt/format.h>
#include <glib.h>

#include <map>

#include "output/write/page_image.hpp"
#include "output/write/painter.hpp"

namespace cagepress::output {
namespace {

using GlibText = std::unique_ptr<gchar, decltype(&g_free)>;

std::string xml_text(const std::string& text) {
  const GlibText valid(g_utf8_make_valid(text.c_str(), std::ssize(text)), g_free);
  std::string allowed;
  for (const char* at = valid.get(); *at != '\0'; at = g_utf8_next_char(at)) {
    // XML has no way to write these.
    const gunichar c = g_utf8_get_char(at);
    allowed += c < ' ' || c == 0xfffe || c == 0xffff ? std::string(" ") : std::string(at, g_utf8_next_char(at) - at);
  }
  return GlibText(g_markup_escape_text(allowed.c_str(), std::ssize(allowed)), g_free).get();
}

// Every id, and every reference to one, becomes `prefix` and a number. Cairo's own depend on what it drew before.
std::string with_ids(std::string_view svg, const std::string& prefix) {
  std::map<std::string_view, std::size_t> numbers;
  std::string renamed;
  std::size_t copied = 0;
  for (std::size_t at = 0; (at = svg.find_first_of("\"#", at)) != std::string_view::npos;) {
    const std::string_view before = svg.substr(0, ++at);
    if (!before.ends_with(" id=\"") && !before.ends_with("href=\"#") && !before.ends_with("url(#")) continue;
    const std::size_t end = svg.find_first_of("\")", at);
    const std::size_t number = numbers.try_emplace(svg.substr(at, end - at), numbers.size()).first->second;
    renamed.append(svg.substr(copied, at - copied)).append(prefix).append(std::to_string(number));
    copied = at = end;
  }
  return renamed.append(svg.substr(copied));
}

}  // namespace

std::string make_svg(const frame::Document& document, int page) {
  std::string draft;
  const Surface surface(
      cairo_svg_surface_create_for_stream(append_to, &draft, document.trim.width.pt, document.trim.height.pt),
      cairo_surface_destroy);
  cairo_svg_surface_set_document_unit(surface.get(), CAIRO_SVG_UNIT_PT);
  Painter painter(surface, Letters::text);
  if (!document.transparent) painter.paint_paper();
  painter.paint(document.page(page));
  finish(surface);

  // Without the XML declaration, which a web page cannot hold.
  const std::string_view picture = std::string_view(draft).substr(draft.find("<svg"));
  const std::string words = fmt::format(" role=\"img\">\n<title>{}</title>\n<desc>{}</desc>", xml_text(document.title),
                                        xml_text(document.description.empty() ? document.title : document.description));
  // Pictures inlined in one web page share their ids, so ours begin with a digest of the whole picture.
  const GlibText digest(g_compute_checksum_for_string(G_CHECKSUM_MD5, (with_ids(picture, "") + words).c_str(), -1),
                        g_free);
  std::string svg = with_ids(picture, fmt::format("c{:.10}-", digest.get()));
  return svg.replace(svg.find('>'), 1, words);
}

}  // namespace cagepress::output

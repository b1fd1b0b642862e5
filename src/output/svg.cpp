#include <fmt/core.h>
#include <glib.h>

#include <array>
#include <map>

#include "frame/face.hpp"
#include "output/page_image.hpp"
#include "output/painter.hpp"
#include "output/png_file.hpp"
#include "output/script.hpp"

namespace cagepress::output {
namespace {

// Stands for the start of an id until the picture is complete. XML cannot hold it, so no text can be mistaken for it.
constexpr char id_mark = '\1';

std::string xml_text(std::string_view text) {
  if (text.empty()) return {};
  const std::unique_ptr<gchar, decltype(&g_free)> valid(g_utf8_make_valid(text.data(), std::ssize(text)), g_free);
  std::string escaped;
  for (const char* at = valid.get(); *at != '\0'; at = g_utf8_next_char(at)) {
    const gunichar c = g_utf8_get_char(at);
    if (c == '<' || c == '>' || c == '&') {
      escaped += c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&amp;";
    } else if ((c < ' ' && c != '\n') || c == 0xfffe || c == 0xffff) {
      escaped += ' ';
    } else {
      escaped.append(at, g_utf8_next_char(at) - at);
    }
  }
  return escaped;
}

std::string svg_number(double value, int places = 3) {
  std::string text = std::move(Script().number(value, places).text());
  text.pop_back();
  return text;
}

std::string path_data(const frame::Path& path, frame::Point shift, double scale = 1) {
  Script data;
  const frame::Point* next = path.points.data();
  for (const frame::Path::Verb verb : path.verbs) {
    constexpr std::array<std::pair<std::string_view, int>, 4> forms{{{"M", 1}, {"L", 1}, {"C", 3}, {"Z ", 0}}};
    const auto [letter, count] = forms[static_cast<int>(verb)];
    data << letter;
    for (int i = 0; i < count; ++i, ++next) data.point({next->x * scale + shift.x, next->y * scale + shift.y});
    data.text().pop_back();
  }
  return data.text();
}

class SvgPainter final : public Painter {
 public:
  std::string finish() { return "<defs>\n" + definitions_ + "</defs>\n" + body_; }

 private:
  static constexpr double glyph_units = 1000;

  void shape(const frame::Shape& shape, frame::Point shift) override {
    body_ += fmt::format(R"(<path d="{}" fill="{}")", path_data(shape.path, shift),
                         shape.fill ? frame::hex(*shape.fill) : "none");
    if (const std::optional<frame::Stroke>& pen = shape.stroke) {
      body_ += fmt::format(R"( stroke="{}" stroke-width="{}")", frame::hex(pen->colour), svg_number(pen->width.pt));
      if (pen->cap == frame::Cap::round) body_ += R"( stroke-linecap="round" stroke-linejoin="round")";
      if (pen->cap == frame::Cap::square) body_ += R"( stroke-linecap="square")";
      if (pen->dash > Length{}) {
        body_ += fmt::format(R"( stroke-dasharray="{} {}" stroke-dashoffset="{}")", svg_number(pen->dash.pt),
                             svg_number(pen->gap.pt), svg_number(pen->phase.pt));
      }
    }
    body_ += "/>\n";
  }

  void text(const frame::Text& text, frame::Point shift) override {
    const frame::Point at = text.at + shift;
    body_ += fmt::format(R"svg(<g transform="translate({} {}) scale({})" fill="{}">)svg", svg_number(at.x.pt, 2),
                         svg_number(at.y.pt, 2), svg_number(text.size.pt / glyph_units, 6), frame::hex(text.colour));
    for (const frame::Run::Glyph& glyph : text.run->glyphs) {
      const auto [known, fresh] = glyphs_.try_emplace({text.run->font, glyph.id}, 0);
      if (fresh) known->second = define_glyph(frame::outline_of(text.run->font, glyph.id));
      if (known->second == 0) continue;
      body_ += fmt::format(R"(<use xlink:href="#{}{}")", id_mark, known->second);
      if (glyph.x != 0) body_ += fmt::format(R"( x="{}")", svg_number(glyph.x * glyph_units, 0));
      if (glyph.y != 0) body_ += fmt::format(R"( y="{}")", svg_number(glyph.y * glyph_units, 0));
      body_ += "/>";
    }
    body_ += "</g>\n";
  }

  // Its id, or 0 for a space.
  int define_glyph(const frame::Path& outline) {
    if (outline.verbs.empty()) return 0;
    definitions_ += fmt::format("<path id=\"{}{}\" d=\"{}\"/>\n", id_mark, ++ids_, path_data(outline, {}, glyph_units));
    return ids_;
  }

  void picture(const frame::Picture& picture, frame::Point shift) override {
    const std::string png = png_file(*picture.image, 0);
    const std::unique_ptr<gchar, decltype(&g_free)> data(
        g_base64_encode(reinterpret_cast<const guchar*>(png.data()), png.size()), g_free);
    const frame::Box& box = picture.box;
    body_ += fmt::format(
        "<image x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\" preserveAspectRatio=\"none\" "
        "xlink:href=\"data:image/png;base64,{}\"/>\n",
        svg_number((box.left + shift.x).pt), svg_number((box.top + shift.y).pt), svg_number(box.width().pt),
        svg_number(box.height().pt), data.get());
  }

  void enter(const frame::Matrix& matrix, std::optional<Extent> clip) override {
    body_ += fmt::format("<g transform=\"matrix({})\"", Script().matrix(matrix).text());
    if (clip) {
      definitions_ += fmt::format("<clipPath id=\"{}{}\"><rect width=\"{}\" height=\"{}\"/></clipPath>\n", id_mark,
                                  ++ids_, svg_number(clip->width.pt), svg_number(clip->height.pt));
      body_ += fmt::format(" clip-path=\"url(#{}{})\"", id_mark, ids_);
    }
    body_ += ">\n";
  }

  void leave() override { body_ += "</g>\n"; }

  std::string definitions_;
  std::string body_;
  std::map<std::pair<frame::Font, std::uint32_t>, int> glyphs_;
  int ids_ = 0;
};

}  // namespace

std::string make_svg(const frame::Document& document, int page) {
  SvgPainter painter;
  painter.paint(document.page(page));
  const std::string marked = fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"{0}pt\" "
      "height=\"{1}pt\" "
      "viewBox=\"0 0 {0} {1}\" role=\"img\" stroke-miterlimit=\"{2}\">\n<title>{3}</title>\n<desc>{4}</desc>\n"
      "<rect width=\"{0}\" height=\"{1}\" fill=\"#ffffff\"/>\n{5}</svg>\n",
      svg_number(document.trim.width.pt), svg_number(document.trim.height.pt), svg_number(frame::mitre_limit),
      xml_text(document.title), xml_text(document.description.empty() ? document.title : document.description),
      painter.finish());

  // Pictures inlined in one web page share their ids, so ours begin with a digest of the whole picture.
  const std::string prefix = "c" + digest_of(marked).substr(0, 10) + "-";
  std::string svg;
  std::size_t from = 0;
  for (std::size_t at = 0; (at = marked.find(id_mark, from)) != std::string::npos; from = at + 1) {
    svg.append(marked, from, at - from).append(prefix);
  }
  return svg.append(marked, from);
}

}  // namespace cagepress::output

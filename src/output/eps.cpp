#include <fmt/core.h>

#include <cmath>
#include <map>

#include "frame/face.hpp"
#include "output/page_image.hpp"
#include "output/painter.hpp"
#include "output/script.hpp"

namespace cagepress::output {
namespace {

// PDF's operators in PostScript, which has one colour where PDF has two. `t` paints a glyph.
constexpr std::string_view eps_prologue =
    R"(/m/moveto load def /l/lineto load def /c/curveto load def /h/closepath load def
/w/setlinewidth load def /J/setlinecap load def /j/setlinejoin load def /d/setdash load def
/W/clip load def /n/newpath load def /cm{6 array astore concat}bind def
/g{[exch/setgray cvx]cvx/fc exch def}bind def /G{[exch/setgray cvx]cvx/sc exch def}bind def
/k{[5 1 roll/setcmykcolor cvx]cvx/fc exch def}bind def /K{[5 1 roll/setcmykcolor cvx]cvx/sc exch def}bind def
/q{gsave 4 dict begin}bind def /Q{end grestore}bind def
/f{fc fill}bind def /S{sc stroke}bind def /B{gsave fc fill grestore sc stroke}bind def
/t{gsave translate dup scale load exec fc fill grestore}bind def
)";

// A comment is one line of ASCII; other bytes are written as PostScript strings write them.
std::string comment_text(std::string_view text) {
  constexpr std::size_t longest = 200;
  std::string escaped;
  for (const unsigned char c : text) {
    if (escaped.size() > longest && (c & 0xc0) != 0x80) break;
    const bool plain = c >= ' ' && c <= '~' && c != '(' && c != ')' && c != '\\';
    escaped += plain ? std::string(1, static_cast<char>(c)) : fmt::format("\\{:03o}", c);
  }
  return "(" + escaped + ")";
}

class EpsPainter final : public Painter {
 public:
  std::string finish() { return definitions_.text() + body_.text(); }

 private:
  static constexpr double glyph_units = 1000;

  void shape(const frame::Shape& shape, frame::Point shift) override { pens_.back().shape(body_, shape, shift); }

  void text(const frame::Text& text, frame::Point shift) override {
    pens_.back().fill(body_, text.colour);
    for (const frame::Run::Glyph& glyph : text.run->glyphs) {
      const auto [known, fresh] = glyphs_.try_emplace({text.run->font, glyph.id}, fmt::format("/g{} ", glyphs_.size()));
      if (fresh)
        (definitions_ << known->second << "{").path(frame::outline_of(text.run->font, glyph.id), {}, glyph_units)
            << "}bind def\n";
      (body_ << known->second).number(text.size.pt / glyph_units, 6);
      body_.point(text.at + shift + frame::Point{text.size * glyph.x, text.size * glyph.y}) << "t\n";
    }
  }

  void picture(const frame::Picture& picture, frame::Point shift) override {
    const frame::Image& image = *picture.image;
    const frame::Box& box = picture.box;
    const Samples samples = samples_of(image, Inking::cmyk);
    enter({box.width().pt, 0, 0, box.height().pt, (box.left + shift.x).pt, (box.top + shift.y).pt}, {});
    body_ << fmt::format(
        "/data currentfile/ASCIIHexDecode filter def\n{{{0} {1} 8[{0} 0 0 {1} 0 0]data false {2} colorimage data "
        "flushfile}}exec",
        image.width, image.height, samples.channels);
    for (std::size_t at = 0; at < samples.bytes.size(); ++at) {
      if (at % 64 == 0) body_ << "\n";
      for (const int bits : {4, 0})
        body_.text() += "0123456789abcdef"[(static_cast<unsigned char>(samples.bytes[at]) >> bits) & 15];
    }
    body_ << ">\n";
    leave();
  }

  void enter(const frame::Matrix& matrix, std::optional<Extent> clip) override {
    pens_.push_back(pens_.back());
    Pens::enter(body_, matrix, clip);
  }

  void leave() override {
    pens_.pop_back();
    body_ << "Q\n";
  }

  Script definitions_;
  Script body_;
  std::vector<Pens> pens_{Pens(Inking::cmyk)};
  std::map<std::pair<frame::Font, std::uint32_t>, std::string> glyphs_;
};

}  // namespace

std::string make_eps(const frame::Document& document, int page) {
  EpsPainter painter;
  painter.paint(document.page(page));
  const auto [width, height] = document.trim;
  const auto whole_points = [](Length length) { return static_cast<int>(std::ceil(length.pt - 0.001)); };
  return fmt::format(
      "%!PS-Adobe-3.0 EPSF-3.0\n%%Creator: cagepress\n%%Title: {0}\n%%BoundingBox: 0 0 {1} {2}\n"
      "%%HiResBoundingBox: 0 0 {3:.3f} {4:.3f}\n%%LanguageLevel: 2\n%%DocumentData: Clean7Bit\n%%Pages: "
      "1\n%%EndComments\n"
      "%%Page: 1 1\nsave 256 dict begin\n{5}1 0 0 -1 0 {4:.3f} cm {6} setmiterlimit\n{7}end restore "
      "showpage\n%%Trailer\n%%EOF\n",
      comment_text(document.title), whole_points(width), whole_points(height), width.pt, height.pt, eps_prologue,
      frame::mitre_limit, painter.finish());
}

}  // namespace cagepress::output

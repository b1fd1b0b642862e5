#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "frame/face.hpp"
#include "output/pdf_file.hpp"

namespace cagepress::output {

/// The glyphs that some pages take from one font, and the text that each stands for.
struct UsedFont {
  frame::Font font = nullptr;
  std::map<std::uint32_t, std::string> glyphs{};

  /// A glyph that stands for several texts keeps the shortest, in whatever order they come.
  void add(std::uint32_t glyph, std::string_view text);
};

/// What a page writes to show this glyph. It does not depend on the other glyphs in use, so pages can be written
/// before the font is cut down.
inline std::uint32_t code_of(frame::Font font, std::uint32_t glyph) {
  return font->cids.empty() ? glyph : font->cids.at(glyph);
}

/// The width that the PDF declares for a glyph, in thousandths of an em.
int declared_width(double advance);

/// Embeds the glyphs in use, with the table that lets a reader copy their text, and returns the font's object.
int embed_font(PdfFile& file, const UsedFont& used);

}  // namespace cagepress::output

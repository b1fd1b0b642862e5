#include "graphics/artwork/pdf_text.hpp"

#include "base/text.hpp"

namespace cagepress::artwork {
namespace {

double number_at(const std::vector<Object>& operands, std::size_t index) {
  return index < operands.size() ? number_of(operands[index]) : 0;
}

}  // namespace

bool TextCursor::obey(std::string_view name, const std::vector<Object>& operands, TextStyle& style) {
  if (!is_one_of(name, {"BT", "Tm", "TD", "Td", "T*", "TL", "Tc", "Tw", "Tz", "Ts", "Tr"})) return false;
  const double first = number_at(operands, 0);
  const double second = number_at(operands, 1);
  if (name == "BT") start_line({});
  if (name == "Tm") start_line(matrix_from(Object::newArray(operands)));
  if (name == "TD") style.leading = -second;
  if (name == "Td" || name == "TD") next_line(first, second);
  if (name == "T*") next_line(0, -style.leading);
  if (name == "TL") style.leading = first;
  if (name == "Tc") style.letter_space = first;
  if (name == "Tw") style.word_space = first;
  if (name == "Tz") style.stretch = first / 100;
  if (name == "Ts") style.rise = first;
  if (name == "Tr") style.mode = static_cast<int>(first);
  return true;
}

std::optional<frame::Box> TextCursor::show(std::string_view name, const std::vector<Object>& operands,
                                           TextStyle& style) {
  if (name == "\"") {
    style.word_space = number_at(operands, 0);
    style.letter_space = number_at(operands, 1);
  }
  if (name == "\"" || name == "'") next_line(0, -style.leading);
  Object shown = operands.empty() ? Object::newNull() : operands.back();
  std::optional<frame::Box> ink;
  for (Object& part : shown.isArray() ? shown.getArrayAsVector() : std::vector{shown}) {
    advance_ -= number_of(part) / 1000 * style.size * style.stretch;
    if (part.isString()) measure(part.getStringValue(), style, ink);
  }
  return ink;
}

void TextCursor::start_line(const frame::Matrix& line) {
  line_ = line;
  advance_ = 0;
}

void TextCursor::next_line(double x, double y) { start_line(line_ * frame::Matrix{.e = x, .f = y}); }

void TextCursor::measure(const std::string& codes, const TextStyle& style, std::optional<frame::Box>& ink) {
  PdfFont& font = *style.font;
  for (std::size_t at = 0; at + font.code_bytes <= codes.size(); at += font.code_bytes) {
    int code = 0;
    for (int i = 0; i < font.code_bytes; ++i) code = code * 256 + static_cast<unsigned char>(codes[at + i]);
    const PdfFont::Glyph& glyph = font.glyph(code);
    const frame::Matrix ems{style.size * style.stretch, 0, 0, style.size, advance_, style.rise};
    if (glyph.ink) frame::include(ink, ems(*glyph.ink));
    const double space = style.letter_space + (font.code_bytes == 1 && code == ' ' ? style.word_space : 0);
    advance_ += (glyph.width * style.size + space) * style.stretch;
  }
}

}  // namespace cagepress::artwork

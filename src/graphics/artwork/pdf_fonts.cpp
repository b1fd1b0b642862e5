#include <ft2build.h>

#include FT_FREETYPE_H

#include <algorithm>

#include "graphics/artwork/pdf_parts.hpp"

namespace cagepress::artwork {
namespace {

// The name that a font's /Differences give to a code, without its slash.
std::string glyph_name(Object differences, int code) {
  if (!differences.isArray()) return "";
  double at = 0;
  for (Object& one : differences.getArrayAsVector()) {
    if (one.isNumber()) {
      at = number_of(one);
    } else if (at++ == code && one.isName()) {
      return one.getName().substr(1);
    }
  }
  return "";
}

}  // namespace

struct PdfFont::Program {
  explicit Program(std::string data) : bytes(std::move(data)) {
    if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc();
    FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()), std::ssize(bytes), 0, &face);
  }
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program() { FT_Done_FreeType(library); }

  std::string bytes;
  FT_Library library = nullptr;
  FT_Face face = nullptr;
};

PdfFont::PdfFont(const Object& font) : object(font), name(name_of(entry(object, "/BaseFont"))), inner_(object) {
  name = name.empty() ? "unnamed" : Object::newName(name).unparse().substr(1);
  type3 = name_of(entry(object, "/Subtype")) == "/Type3";
  if (name_of(entry(object, "/Subtype")) == "/Type0") {
    code_bytes = 2;
    inner_ = item(entry(object, "/DescendantFonts"), 0);
    cid_to_glyph_ = unpacked(entry(inner_, "/CIDToGIDMap"));
  }
  for (const char* key : {"/FontFile", "/FontFile2", "/FontFile3"}) {
    Object file = entry(entry(inner_, "/FontDescriptor"), key);
    if (file.isStream()) program_ = std::make_unique<Program>(unpacked(file));
  }
  embedded = type3 || program_ != nullptr;
}

PdfFont::~PdfFont() = default;

double PdfFont::width_of(int code) {
  if (code_bytes == 1) {
    const double unit = type3 ? matrix_from(entry(object, "/FontMatrix")).a : 0.001;
    const int index = code - static_cast<int>(number_of(entry(object, "/FirstChar")));
    return number_of(item(entry(object, "/Widths"), index), 450) * unit;
  }
  // Its entries are `first [widths]` and `first last width`.
  Object widths = entry(inner_, "/W");
  for (int at = 0; item(widths, at).isNumber(); at += item(widths, at + 1).isArray() ? 2 : 3) {
    const int index = code - static_cast<int>(number_of(item(widths, at)));
    Object next = item(widths, at + 1);
    if (item(next, index).isNumber()) return number_of(item(next, index)) / 1000;
    if (index >= 0 && code <= number_of(next, -1)) return number_of(item(widths, at + 2)) / 1000;
  }
  return number_of(entry(inner_, "/DW"), 1000) / 1000;
}

// 0 if it cannot be told.
unsigned PdfFont::index_of(int code) {
  FT_Face face = program_->face;
  if (code_bytes == 2) {
    if (name_of(entry(object, "/Encoding")) != "/Identity-H") return 0;
    const std::size_t at = std::size_t{2} * code;
    const auto byte = [&](std::size_t i) -> unsigned { return static_cast<unsigned char>(cid_to_glyph_[i]); };
    return at + 1 < cid_to_glyph_.size() ? byte(at) * 256 + byte(at + 1) : code;
  }
  const std::string named = glyph_name(entry(entry(object, "/Encoding"), "/Differences"), code);
  if (!named.empty()) return FT_Get_Name_Index(face, named.c_str());
  const auto through = [&](FT_Encoding encoding, int letter) {
    return FT_Select_Charmap(face, encoding) == 0 ? FT_Get_Char_Index(face, letter) : 0;
  };
  if (!entry(object, "/Encoding").isNull()) return through(FT_ENCODING_UNICODE, code);
  return std::max({through(FT_ENCODING_MS_SYMBOL, 0xf000 + code), through(FT_ENCODING_APPLE_ROMAN, code),
                   through(FT_ENCODING_ADOBE_CUSTOM, code)});
}

const PdfFont::Glyph& PdfFont::glyph(int code) {
  const auto [found, fresh] = glyphs_.try_emplace(code);
  Glyph& shape = found->second;
  if (!fresh) return shape;
  shape.width = width_of(code);
  FT_Face face = program_ ? program_->face : nullptr;
  const unsigned index = face != nullptr && face->units_per_EM != 0 ? index_of(code) : 0;
  if (index != 0 && FT_Load_Glyph(face, index, FT_LOAD_NO_SCALE) == 0) {
    const FT_Glyph_Metrics& ink = face->glyph->metrics;
    const auto ems = [&](FT_Pos units) { return points(static_cast<double>(units) / face->units_per_EM); };
    if (ink.width != 0) {
      shape.ink = {ems(ink.horiBearingX), ems(ink.horiBearingY - ink.height), ems(ink.horiBearingX + ink.width),
                   ems(ink.horiBearingY)};
    }
  } else if (code != ' ') {
    shape.ink = {{}, {}, points(shape.width), points(0.65)};  // As a capital is.
  }
  return shape;
}

}  // namespace cagepress::artwork

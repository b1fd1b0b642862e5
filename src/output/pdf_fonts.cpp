#include "output/pdf_fonts.hpp"

#include <fmt/core.h>
#include <hb-subset.h>

#include <cmath>
#include <memory>

#include "cagepress/error.hpp"
#include "frame/geometry.hpp"
#include "output/script.hpp"

namespace cagepress::output {
namespace {

struct FontProgram {
  bool compact = false;  // A bare CFF table, or else a whole TrueType file.
  std::string bytes;
};

std::string taken_from(hb_blob_t* blob) {
  unsigned size = 0;
  const char* data = hb_blob_get_data(blob, &size);
  std::string bytes = size == 0 ? "" : std::string(data, size);
  hb_blob_destroy(blob);
  return bytes;
}

FontProgram subset_of(const UsedFont& used) {
  const std::unique_ptr<hb_subset_input_t, decltype(&hb_subset_input_destroy)> input(hb_subset_input_create_or_fail(),
                                                                                     hb_subset_input_destroy);
  if (!input) throw std::bad_alloc();
  for (const auto& [glyph, text] : used.glyphs) hb_set_add(hb_subset_input_glyph_set(input.get()), glyph);
  for (const char* table : {"GSUB", "GPOS", "GDEF", "COLR", "CPAL", "MATH", "CBDT", "CBLC", "sbix"}) {
    hb_set_add(hb_subset_input_set(input.get(), HB_SUBSET_SETS_DROP_TABLE_TAG), hb_tag_from_string(table, -1));
  }
  hb_subset_input_set_flags(input.get(), HB_SUBSET_FLAGS_RETAIN_GIDS | HB_SUBSET_FLAGS_DESUBROUTINIZE);
  const std::unique_ptr<hb_face_t, decltype(&hb_face_destroy)> subset(
      hb_subset_or_fail(hb_font_get_face(used.font->font.get()), input.get()), hb_face_destroy);
  if (!subset) {
    throw Error(Failure::bad_input, fmt::format("the font {} is damaged, and cannot be embedded", used.font->path),
                "use another copy of it, or another font");
  }
  std::string compact = taken_from(hb_face_reference_table(subset.get(), HB_TAG('C', 'F', 'F', ' ')));
  if (!compact.empty()) return {true, std::move(compact)};
  return {false, taken_from(hb_face_reference_blob(subset.get()))};
}

std::string text_table(const UsedFont& used) {
  constexpr std::size_t most_in_a_block = 100;
  std::vector<std::string> entries;
  for (const auto& [glyph, text] : used.glyphs) {
    if (!text.empty()) entries.push_back(fmt::format("<{:04X}> <{}>\n", code_of(used.font, glyph), utf16_digits(text)));
  }
  std::string table =
      "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n"
      "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
      "/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange\n";
  for (std::size_t first = 0; first < entries.size(); first += most_in_a_block) {
    const std::size_t count = std::min(most_in_a_block, entries.size() - first);
    table += fmt::format("{} beginbfchar\n", count);
    for (std::size_t i = 0; i < count; ++i) table += entries[first + i];
    table += "endbfchar\n";
  }
  return table + "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n";
}

// Six capitals that differ between subsets, so that a page which places several of our files does not mix them up.
std::string subset_tag(std::string_view program) {
  const std::string digest = digest_of(program);
  std::string tag;
  for (int i = 0; i < 6; ++i) tag += static_cast<char>('A' + std::stoi(digest.substr(4 * i, 4), nullptr, 16) % 26);
  return tag;
}

}  // namespace

void UsedFont::add(std::uint32_t glyph, std::string_view text) {
  std::string& kept = glyphs[glyph];
  if (text.empty()) return;
  if (kept.empty() || text.size() < kept.size() || (text.size() == kept.size() && text < kept)) kept = text;
}

int declared_width(double advance) { return static_cast<int>(std::lround(advance * 1000)); }

int embed_font(PdfFile& file, const UsedFont& used) {
  const FontProgram program = subset_of(used);
  const std::string name = subset_tag(program.bytes) + "+" + used.font->name;
  std::string widths;
  std::optional<frame::Box> ink;
  for (const auto& [glyph, text] : used.glyphs) {
    widths += fmt::format("{}[{}]\n", code_of(used.font, glyph), declared_width(frame::advance_of(used.font, glyph)));
    frame::include(ink, frame::glyph_ink(used.font, glyph).value_or(frame::Box{}));
  }
  const auto units = [](Length ems) { return declared_width(ems.pt); };
  const int outlines =
      file.add_stream(deflated(program.bytes),
                      program.compact ? "/Subtype/CIDFontType0C" : fmt::format("/Length1 {}", program.bytes.size()));
  const int descriptor = file.add(fmt::format(
      "<</Type/FontDescriptor/FontName/{}/Flags 4/FontBBox[{} {} {} {}]/ItalicAngle 0/Ascent {}/Descent {}/CapHeight {}"
      "/StemV 80/FontFile{} {}>>",
      name, units(ink->left), -units(ink->bottom), units(ink->right), -units(ink->top), -units(ink->top),
      -units(ink->bottom), declared_width(used.font->figure_height), program.compact ? 3 : 2, reference(outlines)));
  const int glyphs = file.add(fmt::format(
      "<</Type/Font/Subtype/{}/BaseFont/{}/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
      "/FontDescriptor {}/W[{}]>>",
      program.compact ? "CIDFontType0" : "CIDFontType2/CIDToGIDMap/Identity", name, reference(descriptor), widths));
  const int texts = file.add_stream(deflated(text_table(used)));
  return file.add(
      fmt::format("<</Type/Font/Subtype/Type0/BaseFont/{}/Encoding/Identity-H/DescendantFonts[{}]/ToUnicode {}>>", name,
                  reference(glyphs), reference(texts)));
}

}  // namespace cagepress::output

#include "graphics/frame/font.hpp"

#include <fmt/format.h>
#include <hb-ot.h>

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "base/cache.hpp"
#include "base/files/world.hpp"
#include "base/limits.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "cagepress/error.hpp"
#include "graphics/frame/face.hpp"

namespace cagepress::frame {
namespace {

constexpr std::int64_t font_bytes = 64 * limits::megabyte;

std::string table_of(hb_face_t* face, const char* tag, unsigned most) {
  hb_blob_t* blob = hb_face_reference_table(face, hb_tag_from_string(tag, -1));
  unsigned size = 0;
  const char* data = hb_blob_get_data(blob, &size);
  std::string start = size == 0 ? "" : std::string(data, std::min(size, most));
  hb_blob_destroy(blob);
  return start;
}

void require_printable(hb_face_t* face, const std::string& path) {
  const auto refuse = [&](std::string_view why, const std::string& hint) {
    throw Error(Failure::bad_input, fmt::format("the font {} {}", path, why), hint);
  };
  if (hb_ot_var_has_data(face) != 0) {
    refuse("is a variable font, whose weights do not survive in print",
           "use one of its static files; most downloads have them in a folder called `static`");
  }
  if (hb_face_get_glyph_count(face) == 0 || (table_of(face, "glyf", 1).empty() && table_of(face, "CFF ", 1).empty())) {
    refuse("is not a TrueType or OpenType font with outlines", "use a .ttf or .otf file");
  }
  // fsType, in the OS/2 table. Of its low bits, 2 alone is "restricted licence". Every format embeds only the glyphs
  // that it uses, as outlines.
  const std::string metrics = table_of(face, "OS/2", 10);
  if (metrics.size() < 10) return;
  const char* hint = "choose a font whose licence allows that, such as one under the Open Font License";
  if ((metrics[9] & 0x0f) == 2) refuse("has a licence that forbids embedding it", hint);
  if ((metrics[8] & 0x02) != 0) refuse("has a licence that forbids embedding its outlines", hint);
  if ((metrics[8] & 0x01) != 0) refuse("has a licence that forbids embedding a subset of its letters", hint);
}

std::string family_name(hb_face_t* face, const std::string& path) {
  for (const hb_ot_name_id_t id : {HB_OT_NAME_ID_TYPOGRAPHIC_FAMILY, HB_OT_NAME_ID_FONT_FAMILY}) {
    std::array<char, 128> name{};
    unsigned size = name.size();
    if (hb_ot_name_get_utf8(face, id, HB_LANGUAGE_INVALID, &size, name.data()) > 0) return name.data();
  }
  return path;
}

Font read_face(const std::string& path, std::string bytes, int index) {
  auto face = std::make_shared<Face>(Face{path, std::move(bytes), index});
  hb_blob_t* blob = hb_blob_create(face->bytes.data(), face->bytes.size(), HB_MEMORY_MODE_READONLY, nullptr, nullptr);
  hb_face_t* tables = hb_face_create(blob, index);
  face->font.reset(hb_font_create(tables), hb_font_destroy);
  hb_face_destroy(tables);  // The font keeps both alive.
  hb_blob_destroy(blob);
  hb_font_make_immutable(face->font.get());

  require_printable(tables, path);
  face->family = family_name(tables, path);
  face->units = hb_face_get_upem(tables);
  hb_codepoint_t capital = 0;
  const bool latin = hb_font_get_nominal_glyph(face->font.get(), 'H', &capital) != 0;
  const std::optional<Box> ink = latin ? glyph_ink(*face, capital) : std::nullopt;
  face->figure_height = ink ? -ink->top.pt : 0.7;
  return face;
}

}  // namespace

Font load_font(World& world, const std::string& path, int index) {
  std::string bytes = world.bytes(path, font_bytes, "font");
  // The path is part of the key only so that messages name the right file.
  static Cache<std::tuple<std::uint64_t, std::string, int>, const Face, cached_fonts> fonts;
  return fonts.get({checksum(bytes), path, index}, [&] { return read_face(path, std::move(bytes), index); });
}

const std::string& path_of(const Font& font) { return font->path; }
const std::string& bytes_of(const Font& font) { return font->bytes; }
int index_of(const Font& font) { return font->index; }
const std::string& family_of(const Font& font) { return font->family; }

double figure_height(const Font& font) { return font->figure_height; }

std::string with_own_dashes(std::string_view text, const Font& font) {
  const std::string dashed = has_glyph(*font, U'−') ? std::string(text) : replaced(text, "−", "–");
  return has_glyph(*font, U'–') ? dashed : replaced(dashed, "–", "-");
}

bool has_glyph(const Face& face, char32_t character) {
  hb_codepoint_t glyph = 0;
  return hb_font_get_nominal_glyph(face.font.get(), character, &glyph) != 0;
}

std::size_t first_lacking(const Face& face, std::u32string_view word) {
  std::size_t first = std::u32string_view::npos;
  if (std::ranges::all_of(word, [&](char32_t letter) { return has_glyph(face, letter); })) return first;
  const std::unique_ptr<hb_buffer_t, decltype(&hb_buffer_destroy)> buffer(hb_buffer_create(), hb_buffer_destroy);
  hb_buffer_set_content_type(buffer.get(), HB_BUFFER_CONTENT_TYPE_UNICODE);
  hb_buffer_set_cluster_level(buffer.get(), HB_BUFFER_CLUSTER_LEVEL_CHARACTERS);
  for (unsigned at = 0; at < word.size(); ++at) hb_buffer_add(buffer.get(), word[at], at);
  hb_buffer_guess_segment_properties(buffer.get());
  hb_shape(face.font.get(), buffer.get(), nullptr, 0);
  unsigned count = 0;
  const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
  for (unsigned i = 0; i < count; ++i) {
    if (glyphs[i].codepoint == 0) first = std::min<std::size_t>(first, glyphs[i].cluster);
  }
  return first;
}

std::optional<Box> glyph_ink(const Face& face, std::uint32_t glyph) {
  hb_glyph_extents_t ink{};
  if (hb_font_get_glyph_extents(face.font.get(), glyph, &ink) == 0 || ink.width == 0) return std::nullopt;
  const auto ems = [&](int units) { return points(units / face.units); };
  return Box{ems(ink.x_bearing), ems(-ink.y_bearing), ems(ink.x_bearing + ink.width), ems(-ink.y_bearing - ink.height)};
}

}  // namespace cagepress::frame

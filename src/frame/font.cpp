#include <fmt/core.h>
#include <ft2build.h>
#include <hb-ot.h>
#include <zlib.h>
#include FT_CID_H

#include <array>
#include <map>
#include <mutex>

#include "cagepress/error.hpp"
#include "files/read.hpp"
#include "frame/face.hpp"
#include "model/limits.hpp"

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

std::string postscript_name(hb_face_t* face) {
  std::array<char, 64> buffer{};
  unsigned size = buffer.size();
  hb_ot_name_get_utf8(face, HB_OT_NAME_ID_POSTSCRIPT_NAME, HB_LANGUAGE_INVALID, &size, buffer.data());
  std::string name;
  for (const char c : std::string_view(buffer.data(), size)) {
    if ((c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '-') name += c;
  }
  return name.empty() ? "Font" : name;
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
  // The low bits of fsType in the OS/2 table: 2 alone is "restricted licence".
  const std::string metrics = table_of(face, "OS/2", 10);
  if (metrics.size() == 10 && (metrics[9] & 0x0f) == 2) {
    refuse("has a licence that forbids embedding it", "choose a font that allows embedding");
  }
}

std::vector<std::uint16_t> cids_of(const std::string& bytes) {
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc();
  const std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> guard(library, FT_Done_FreeType);
  FT_Face face = nullptr;
  FT_Bool keyed = 0;
  if (FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()), std::ssize(bytes), 0, &face) != 0 ||
      FT_Get_CID_Is_Internally_CID_Keyed(face, &keyed) != 0 || keyed == 0) {
    return {};
  }
  std::vector<std::uint16_t> cids(face->num_glyphs);
  for (FT_UInt glyph = 0; glyph < cids.size(); ++glyph) {
    FT_UInt cid = 0;
    FT_Get_CID_From_Glyph_Index(face, glyph, &cid);
    cids[glyph] = static_cast<std::uint16_t>(cid);
  }
  return cids;
}

std::unique_ptr<Face> read_face(const std::string& path) {
  auto face = std::make_unique<Face>();
  face->path = path;
  face->bytes = files::read_bytes(path, font_bytes, "font");
  hb_blob_t* blob = hb_blob_create(face->bytes.data(), face->bytes.size(), HB_MEMORY_MODE_READONLY, nullptr, nullptr);
  hb_face_t* tables = hb_face_create(blob, 0);
  face->font.reset(hb_font_create(tables), hb_font_destroy);
  hb_face_destroy(tables);  // The font keeps both alive.
  hb_blob_destroy(blob);
  hb_font_make_immutable(face->font.get());

  require_printable(tables, path);
  face->name = postscript_name(tables);
  face->key = fmt::format("{:08x}", crc32_z(0, reinterpret_cast<const Bytef*>(face->bytes.data()), face->bytes.size()));
  if (!table_of(tables, "CFF ", 1).empty()) face->cids = cids_of(face->bytes);
  face->units = hb_face_get_upem(tables);
  hb_codepoint_t capital = 0;
  const bool latin = hb_font_get_nominal_glyph(face->font.get(), 'H', &capital) != 0;
  const std::optional<Box> ink = latin ? glyph_ink(face.get(), capital) : std::nullopt;
  face->figure_height = ink ? -ink->top.pt : 0.7;
  return face;
}

Point font_point(float x, float y) { return {points(x), points(-y)}; }

// HarfBuzz turns quadratic curves into cubic ones when it is given no function for them.
hb_draw_funcs_t* outline_pen() {
  hb_draw_funcs_t* pen = hb_draw_funcs_create();
  hb_draw_funcs_set_move_to_func(
      pen,
      [](hb_draw_funcs_t*, void* path, hb_draw_state_t*, float x, float y, void*) {
        static_cast<Path*>(path)->move(font_point(x, y));
      },
      nullptr, nullptr);
  hb_draw_funcs_set_line_to_func(
      pen,
      [](hb_draw_funcs_t*, void* path, hb_draw_state_t*, float x, float y, void*) {
        static_cast<Path*>(path)->line(font_point(x, y));
      },
      nullptr, nullptr);
  hb_draw_funcs_set_cubic_to_func(
      pen,
      [](hb_draw_funcs_t*, void* path, hb_draw_state_t*, float x1, float y1, float x2, float y2, float x, float y,
         void*) { static_cast<Path*>(path)->curve(font_point(x1, y1), font_point(x2, y2), font_point(x, y)); },
      nullptr, nullptr);
  hb_draw_funcs_set_close_path_func(
      pen, [](hb_draw_funcs_t*, void* path, hb_draw_state_t*, void*) { static_cast<Path*>(path)->close(); }, nullptr,
      nullptr);
  hb_draw_funcs_make_immutable(pen);
  return pen;
}

}  // namespace

Font load_font(const std::string& path) {
  static std::mutex mutex;
  static std::map<std::string, std::unique_ptr<Face>> loaded;
  const std::lock_guard lock(mutex);
  std::unique_ptr<Face>& face = loaded[path];
  if (!face) face = read_face(path);
  return face.get();
}

const std::string& path_of(Font font) { return font->path; }

double figure_height(Font font) { return font->figure_height; }

double advance_of(Font font, std::uint32_t glyph) {
  return hb_font_get_glyph_h_advance(font->font.get(), glyph) / font->units;
}

std::optional<Box> glyph_ink(Font font, std::uint32_t glyph) {
  hb_glyph_extents_t ink{};
  if (hb_font_get_glyph_extents(font->font.get(), glyph, &ink) == 0 || ink.width == 0) return std::nullopt;
  const auto ems = [&](int units) { return points(units / font->units); };
  return Box{ems(ink.x_bearing), ems(-ink.y_bearing), ems(ink.x_bearing + ink.width), ems(-ink.y_bearing - ink.height)};
}

Path outline_of(Font font, std::uint32_t glyph) {
  static hb_draw_funcs_t* const pen = outline_pen();
  Path path;
#if HB_VERSION_ATLEAST(7, 0, 0)
  hb_font_draw_glyph(font->font.get(), glyph, pen, &path);
#else
  hb_font_get_glyph_shape(font->font.get(), glyph, pen, &path);
#endif
  for (Point& point : path.points) point = {point.x / font->units, point.y / font->units};
  return path;
}

}  // namespace cagepress::frame

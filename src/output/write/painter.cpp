#include "output/write/painter.hpp"

#include <cairo-ft.h>
#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/cache.hpp"
#include "base/stop.hpp"
#include "cagepress/error.hpp"
#include "graphics/artwork/packing.hpp"
#include "graphics/frame/script_words.hpp"

namespace cagepress::output {
namespace {

void require_success(cairo_status_t status) {
  if (status == CAIRO_STATUS_NO_MEMORY) throw std::bad_alloc();
  if (status == CAIRO_STATUS_SUCCESS) return;
  throw Error(Failure::unmet, fmt::format("Cairo could not draw a page: {}", cairo_status_to_string(status)),
              "if the theme has fonts of its own, try others");
}

// Cairo may hold a face for longer than we do, so the face owns all that it reads. A FreeType library is for one
// thread.
std::shared_ptr<cairo_font_face_t> cairo_face_of(const frame::Font& font) {
  struct Source {
    frame::Font font;
    std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library;
  };
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc();
  auto source = std::make_unique<Source>(Source{font, {library, FT_Done_FreeType}});
  const std::string& bytes = frame::bytes_of(font);
  FT_Face opened = nullptr;
  if (FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()), std::ssize(bytes),
                         frame::index_of(font), &opened) != 0) {
    throw Error(Failure::bad_input, fmt::format("the font {} cannot be read", frame::path_of(font)),
                "use a .ttf or .otf file");
  }
  cairo_font_face_t* face = cairo_ft_font_face_create_for_ft_face(opened, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP);
  static const cairo_user_data_key_t key{};
  require_success(cairo_font_face_set_user_data(face, &key, source.release(),
                                                [](void* gone) { delete static_cast<Source*>(gone); }));
  return {face, cairo_font_face_destroy};
}

void trace(cairo_t* cairo, const frame::Path& path, frame::Point shift) {
  const frame::Point* next = path.points.data();
  const auto x = [&](int i) { return (next[i].x + shift.x).pt; };
  const auto y = [&](int i) { return (next[i].y + shift.y).pt; };
  for (const frame::Path::Verb verb : path.verbs) {
    switch (verb) {
      case frame::Path::Verb::move: cairo_move_to(cairo, x(0), y(0)); break;
      case frame::Path::Verb::line: cairo_line_to(cairo, x(0), y(0)); break;
      case frame::Path::Verb::curve: cairo_curve_to(cairo, x(0), y(0), x(1), y(1), x(2), y(2)); break;
      case frame::Path::Verb::close: cairo_close_path(cairo); break;
    }
    next += verb == frame::Path::Verb::curve ? 3 : verb == frame::Path::Verb::close ? 0 : 1;
  }
}

// Glyphs are listed from left to right, and what extracts their text turns Arabic and Hebrew round letter by letter.
std::string as_it_looks(std::string_view letters) {
  std::u32string turned = frame::code_points_of(letters);
  std::ranges::reverse(turned);
  for (char32_t& letter : turned) {
    if (gunichar mirrored = 0; g_unichar_get_mirror_char(letter, &mirrored) != FALSE) letter = mirrored;
  }
  return frame::utf8_of(turned);
}

// The line moved and widened or narrowed, by under a pixel, to cover whole pixels. One much thinner than a pixel stays
// as it is, or it would weigh as much as a heavy one.
frame::PaintedPath on_whole_pixels(cairo_t* cairo, frame::PaintedPath line, frame::Stroke pen, frame::Point shift) {
  cairo_matrix_t m;
  cairo_get_matrix(cairo, &m);
  const double wanted = pen.width.pt * m.xx;
  if (wanted < 0.7) return line;
  const double pixels = std::round(wanted + 0.12);  // Leaning up keeps a heavy line well above a thin one.
  const auto snapped = [&](Length at, double scale, double origin) {
    return points((std::round(at.pt * scale + origin - pixels / 2) + pixels / 2 - origin) / scale);
  };
  for (frame::Point& point : line.path.points)
    point = frame::Point{snapped(point.x + shift.x, m.xx, m.x0), snapped(point.y + shift.y, m.yy, m.y0)} - shift;
  pen.width = points(pixels / m.xx);
  line.stroke = pen;
  return line;
}

Surface surface_of(const frame::Image& image) {
  Surface surface = image_surface(image.width, image.height);
  std::uint32_t* pixel = pixels_of(surface);
  artwork::for_each_row(image, [&](std::string_view row) {
    for (std::size_t at = 0; at < row.size(); at += image.grey ? 1 : 3) {
      const auto part = [&](int i) -> std::uint32_t {
        return static_cast<std::uint8_t>(row[at + (image.grey ? 0 : i)]);
      };
      *pixel++ = 0xff000000 | part(0) << 16 | part(1) << 8 | part(2);
    }
  });
  return surface;
}

Surface stand_in_for(std::uint32_t index) {
  Surface stand_in = image_surface(2, 1);
  pixels_of(stand_in)[0] = 0xff000000 | index;
  pixels_of(stand_in)[1] = 0xffff0000;  // Or Cairo might write it as grey.
  return stand_in;
}

}  // namespace

Surface image_surface(int width, int height, bool transparent) {
  Surface surface(cairo_image_surface_create(transparent ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, width, height),
                  cairo_surface_destroy);
  if (cairo_surface_status(surface.get()) == CAIRO_STATUS_INVALID_SIZE) {
    throw Error(Failure::bad_input, "a picture is past the limit of 32767 pixels a side",
                "make it smaller, or lower its `dpi`");
  }
  require_success(cairo_surface_status(surface.get()));
  return surface;
}

std::uint32_t* pixels_of(const Surface& image) {
  cairo_surface_flush(image.get());
  return reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(image.get()));
}

cairo_status_t append_to(void* text, const unsigned char* data, unsigned size) {
  try {
    static_cast<std::string*>(text)->append(reinterpret_cast<const char*>(data), size);
    return CAIRO_STATUS_SUCCESS;
  } catch (const std::bad_alloc&) {
    return CAIRO_STATUS_NO_MEMORY;
  }
}

void finish(const Surface& surface) {
  cairo_surface_finish(surface.get());
  require_success(cairo_surface_status(surface.get()));
}

Painter::Painter(const Surface& surface, Letters letters, const frame::Matrix& to_surface)
    : context_(cairo_create(surface.get()), cairo_destroy),
      cairo_(context_.get()),
      letters_(letters),
      pdf_(cairo_surface_get_type(surface.get()) == CAIRO_SURFACE_TYPE_PDF) {
  cairo_font_options_t* options = cairo_font_options_create();
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_set_font_options(cairo_, options);
  cairo_font_options_destroy(options);
  cairo_set_miter_limit(cairo_, frame::mitre_limit);
  map_pages(to_surface);
}

void Painter::map_pages(const frame::Matrix& to_surface) {
  cairo_identity_matrix(cairo_);
  transform(to_surface);
}

void Painter::paint_paper() {
  choose({frame::white});
  cairo_paint(cairo_);
}

std::vector<GridPlace> Painter::paint(const frame::Frame& page) {
  paint_items(page, {}, {});
  flush_text();
  require_success(cairo_status(cairo_));
  return std::exchange(grids_, {});
}

void Painter::turn_page() {
  cairo_show_page(cairo_);
  uses_.emplace_back();
  standing_in_ = false;
}

void Painter::paint_shared_shapes() {
  constexpr std::size_t on_a_page = 256;
  map_pages({});
  for (std::size_t index = 0; index < shared_.shapes().size(); ++index) {
    stop_if_asked();
    if (index > 0 && index % on_a_page == 0) turn_page();
    frame::PaintedPath shape = shared_.shapes()[index];
    // Cairo would work out every dash three times, only to learn the shape's extent.
    if (shape.stroke) shape.stroke->dash = {};
    paint_path(shape, {});
    paint_stand_in();
  }
}

void Painter::paint_items(const frame::Frame& frame, frame::Point shift, const frame::Matrix& to_page) {
  for (const frame::Item& item : frame.items) {
    stop_if_asked();
    if (const auto* text = std::get_if<frame::Text>(&item)) {
      add_text(*text, shift);
    } else if (const auto* shape = std::get_if<frame::PaintedPath>(&item)) {
      const std::optional<frame::Stroke>& pen = shape->stroke;
      const bool of_grid = shape->role == frame::Role::grid_line || shape->role == frame::Role::cage;
      if (snap_lines_ && of_grid && pen && pen->dash == Length{}) {
        paint_path(on_whole_pixels(cairo_, *shape, *pen, shift), shift);
      } else if (sharing_) {
        share(*shape, shift);
      } else {
        paint_path(*shape, shift);
      }
    } else if (const auto* picture = std::get_if<frame::Picture>(&item)) {
      paint_insert({picture->image}, picture->box, shift);
    } else if (const auto* foreign = std::get_if<frame::Foreign>(&item)) {
      paint_insert({nullptr, foreign->page}, foreign->box, shift);
    } else if (const auto* tag = std::get_if<frame::GridTag>(&item)) {
      const frame::Point corner = tag->corner + shift;
      grids_.push_back({*tag, to_page * frame::Matrix{.e = corner.x.pt, .f = corner.y.pt}});
    } else {
      paint_nested(std::get<frame::Placed>(item), shift, to_page);
    }
  }
}

void Painter::paint_nested(const frame::Placed& placed, frame::Point shift, const frame::Matrix& to_page) {
  if (placed.degrees == 0 && !placed.clipped) return paint_items(*placed.frame, shift + placed.at, to_page);
  const frame::Matrix matrix = frame::Matrix{.e = shift.x.pt, .f = shift.y.pt} * frame::matrix_of(placed);
  flush_text();
  cairo_save(cairo_);
  transform(matrix);
  if (placed.clipped) {
    cairo_rectangle(cairo_, 0, 0, placed.frame->width.pt, placed.frame->height.pt);
    cairo_clip(cairo_);
  }
  const bool shared = std::exchange(sharing_, false);
  paint_items(*placed.frame, {}, to_page * matrix);
  sharing_ = shared;
  flush_text();
  cairo_restore(cairo_);
}

void Painter::share(const frame::PaintedPath& shape, frame::Point shift) {
  if (shape.path.points.empty()) return;
  flush_text();
  if (!standing_in_) {
    paint_stand_in();
    uses_.back().emplace_back();
    standing_in_ = true;
  }
  Uses& uses = uses_.back().back();
  const std::size_t earlier = uses.size();
  shared_.add_uses(shape, uses);
  for (SharedShapes::Use& use : std::span(uses).subspan(earlier)) {
    use.origin = use.origin + shift;
    cairo_user_to_device(cairo_, &use.origin.x.pt, &use.origin.y.pt);
  }
}

void Painter::paint_stand_in() {
  choose({.colour = {255, 0, 255}, .stand_in = true});
  cairo_rectangle(cairo_, 0, 0, 1, 1);
  cairo_fill(cairo_);
}

void Painter::paint_path(const frame::PaintedPath& shape, frame::Point shift) {
  flush_text();
  trace(cairo_, shape.path, shift);
  if (shape.fill) {
    choose({*shape.fill});
    cairo_fill_preserve(cairo_);
  }
  if (const std::optional<frame::Stroke>& pen = shape.stroke) {
    constexpr std::array caps{CAIRO_LINE_CAP_BUTT, CAIRO_LINE_CAP_ROUND, CAIRO_LINE_CAP_SQUARE};
    const std::array dashes{pen->dash.pt, pen->gap.pt};
    choose({pen->colour});
    cairo_set_line_width(cairo_, pen->width.pt);
    cairo_set_line_cap(cairo_, caps[static_cast<int>(pen->cap)]);
    cairo_set_line_join(cairo_, pen->cap == frame::Cap::round ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
    cairo_set_dash(cairo_, dashes.data(), pen->dash > Length{} ? 2 : 0, pen->phase.pt);
    cairo_stroke(cairo_);
  }
  cairo_new_path(cairo_);
}

const Surface& Painter::source_of(const Insert& insert) {
  const auto index = static_cast<std::uint32_t>(std::ranges::find(inserts_, insert) - inserts_.begin());
  if (index < inserts_.size()) return sources_[index];
  inserts_.push_back(insert);
  const Surface& source = sources_.emplace_back(pdf_ ? stand_in_for(index) : surface_of(*insert.image));
  cairo_surface_mark_dirty(source.get());
  if (pdf_) return source;
  // Only with a name does PostScript reuse it.
  char* name = g_strdup(fmt::format("picture-{}", index).c_str());
  require_success(cairo_surface_set_mime_data(source.get(), CAIRO_MIME_TYPE_UNIQUE_ID,
                                              reinterpret_cast<const unsigned char*>(name),
                                              std::string_view(name).size(), g_free, name));
  return source;
}

void Painter::paint_insert(const Insert& insert, const frame::Box& box, frame::Point shift) {
  if (!pdf_ && !insert.image) {
    // A build refuses this. A preview of one page shows where it stands.
    frame::Path cross;
    cross.rectangle(box)
        .segment({box.left, box.top}, {box.right, box.bottom})
        .segment({box.left, box.bottom}, {box.right, box.top});
    return paint_path({.path = cross, .stroke = frame::Stroke{points(1), frame::tint(0.4)}}, shift);
  }
  flush_text();
  standing_in_ = false;
  const Surface& source = source_of(insert);
  cairo_save(cairo_);
  transform({box.width().pt / cairo_image_surface_get_width(source.get()), 0, 0,
             box.height().pt / cairo_image_surface_get_height(source.get()), (box.left + shift.x).pt,
             (box.top + shift.y).pt});
  cairo_set_source_surface(cairo_, source.get(), 0, 0);
  cairo_paint(cairo_);
  cairo_restore(cairo_);
}

void Painter::add_text(const frame::Text& text, frame::Point shift) {
  const frame::Run& run = *text.run;
  if (run.font != pending_.font || text.size != pending_.size || text.colour != pending_.colour) {
    flush_text();
    pending_.font = run.font;
    pending_.size = text.size;
    pending_.colour = text.colour;
  }
  const frame::Point at = text.at + shift;
  for (const frame::Run::Glyph& glyph : run.glyphs) {
    pending_.glyphs.push_back({glyph.id, (at.x + text.size * glyph.x).pt, (at.y + text.size * glyph.y).pt});
    if (glyph.text_size == 0 && !glyph.mute && !pending_.clusters.empty()) {
      ++pending_.clusters.back().num_glyphs;
    } else {
      pending_.clusters.push_back({glyph.text_size, 1});
      const std::string_view letters = std::string_view(run.text).substr(glyph.text_start, glyph.text_size);
      pending_.text += run.backwards ? as_it_looks(letters) : letters;
    }
  }
}

void Painter::flush_text() {
  if (pending_.glyphs.empty()) return;
  const int count = static_cast<int>(pending_.glyphs.size());
  choose({pending_.colour});
  static Cache<frame::Font, cairo_font_face_t, frame::cached_fonts> faces;
  std::shared_ptr<cairo_font_face_t>& face = faces_[pending_.font];
  if (!face) face = faces.get(pending_.font, [&] { return cairo_face_of(pending_.font); });
  cairo_set_font_face(cairo_, face.get());
  cairo_set_font_size(cairo_, pending_.size.pt);
  if (letters_ == Letters::outlines) {
    cairo_glyph_path(cairo_, pending_.glyphs.data(), count);
    cairo_fill(cairo_);
  } else {
    cairo_show_text_glyphs(cairo_, pending_.text.data(), static_cast<int>(pending_.text.size()), pending_.glyphs.data(),
                           count, pending_.clusters.data(), static_cast<int>(pending_.clusters.size()), {});
  }
  pending_.glyphs.clear();
  pending_.clusters.clear();
  pending_.text.clear();
}

void Painter::choose(const Swatch& swatch) {
  standing_in_ = false;
  const std::uint32_t own = swatch.colour.red << 16 | swatch.colour.green << 8 | swatch.colour.blue;
  std::uint32_t rgb = own;
  // Two swatches may look alike, as rich black and plain black do. The later takes a neighbouring value.
  for (std::uint32_t step = 1; pdf_ && swatches_.try_emplace(rgb, swatch).first->second != swatch; ++step)
    rgb = own ^ step;
  cairo_set_source_rgb(cairo_, (rgb >> 16) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0);
}

void Painter::transform(const frame::Matrix& matrix) {
  const cairo_matrix_t terms{matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f};
  cairo_transform(cairo_, &terms);
}

}  // namespace cagepress::output

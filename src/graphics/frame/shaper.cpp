#include "graphics/frame/shaper.hpp"

#include <fmt/format.h>
#include <hb.h>
#include <pango/pango.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <unordered_map>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "cagepress/error.hpp"
#include "graphics/frame/direction.hpp"
#include "graphics/frame/face.hpp"
#include "graphics/frame/geometry.hpp"
#include "graphics/frame/script_words.hpp"

namespace cagepress::frame {
namespace {

// All text is shaped at one size and scaled, so that it measures the same at any size and on any surface.
constexpr int em = 32 * PANGO_SCALE;

template <class Object>
using GPointer = std::unique_ptr<Object, decltype(&g_object_unref)>;

// Spacing would part Arabic's letters and break Hindi's headline, and such scripts need their contextual forms.
bool keeps_its_own_spacing(const Stretch& stretch) {
  return stretch.borrowed && !has_case(g_utf8_get_char(stretch.text.c_str()));
}

// What extracts a cluster's text takes its place from the first and last glyphs, and would see a space beside a mark.
void put_letters_before_marks(std::vector<Run::Glyph>& glyphs) {
  for (auto first = glyphs.begin(), end = first; first != glyphs.end(); first = end) {
    end = std::find_if(first, glyphs.end(),
                       [&](const Run::Glyph& glyph) { return glyph.text_start != first->text_start; });
    const int size = std::exchange(first->text_size, 0);
    std::stable_partition(first, end, [](const Run::Glyph& glyph) { return !glyph.mute; });
    first->text_size = size;
    first->mute = false;
  }
}

// At each line break Pango shapes again all that is left of a stretch, so a long one takes quadratic time: 40 s for a
// word of 40,000 letters. It is given in pieces, which end after a space where there is one.
std::string_view first_piece(std::string_view text) {
  constexpr std::size_t longest_piece = 500;
  if (text.size() <= longest_piece) return text;
  const std::size_t space = text.substr(0, longest_piece).rfind(' ');
  if (space != std::string_view::npos) return text.substr(0, space + 1);
  const std::string_view whole_characters = cut_to(text, longest_piece);
  return whole_characters.empty() ? text : whole_characters;
}

// Pango's own font maps find fonts through Fontconfig, which loads the system's rules, opens each file again by its
// path, and sorts on threads that may outlive what they read. So we give Pango a font map and fonts of our own. It
// shapes with HarfBuzz, and nothing else that it asks of a font affects the glyphs or the breaks.
const Font& font_of(PangoFont* font) { return *static_cast<const Font*>(g_object_get_data(G_OBJECT(font), "font")); }

void define_font(gpointer type, gpointer) {
  auto& font = *static_cast<PangoFontClass*>(type);
  font.create_hb_font = [](PangoFont* self) {
    hb_font_t* scaled = hb_font_create(hb_font_get_face(font_of(self)->font.get()));
    hb_font_set_scale(scaled, em, em);
    hb_font_set_ptem(scaled, 24);  // The same size in points, for a font whose tracking depends on it.
    return scaled;
  };
  font.describe = font.describe_absolute = [](PangoFont*) { return pango_font_description_new(); };
  font.get_coverage = [](PangoFont*, PangoLanguage*) { return pango_coverage_new(); };
  // For no font, Pango gives stock measures.
  font.get_metrics = [](PangoFont*, PangoLanguage*) { return pango_font_get_metrics(nullptr, nullptr); };
  font.get_glyph_extents = [](PangoFont*, PangoGlyph glyph, PangoRectangle* ink, PangoRectangle* logical) {
    pango_font_get_glyph_extents(nullptr, glyph, ink, logical);
  };
}

// A map holds each font as data under the name of its family, and offers no others to fall back on.
void define_font_map(gpointer type, gpointer) {
  auto& map = *static_cast<PangoFontMapClass*>(type);
  map.load_font = [](PangoFontMap* self, PangoContext*, const PangoFontDescription* wanted) {
    return PANGO_FONT(g_object_ref(g_object_get_data(G_OBJECT(self), pango_font_description_get_family(wanted))));
  };
  map.load_fontset = [](PangoFontMap*, PangoContext*, const PangoFontDescription*, PangoLanguage* language) {
    return PANGO_FONTSET(pango_fontset_simple_new(language));
  };
}

template <class Object, class Class>
GPointer<Object> new_object(GType parent, const char* name, GClassInitFunc define) {
  static const GType type =
      g_type_register_static_simple(parent, name, sizeof(Class), define, sizeof(Object), nullptr, {});
  return {static_cast<Object*>(g_object_new(type, nullptr)), g_object_unref};
}

// Pango's contexts cannot be shared between threads, so each thread has its own shaper.
class Shaper {
 public:
  Shaper() {
    pango_context_set_round_glyph_positions(context_.get(), FALSE);
    // Otherwise the locale chooses between a font's regional letterforms.
    pango_context_set_language(context_.get(), pango_language_from_string("und"));
  }

  std::vector<ShapedLine> shape(const std::vector<Stretch>& stretches, const Shaping& shaping) {
    if (known_.size() > cached_fonts) *this = Shaper();
    std::string text;
    const std::unique_ptr<PangoAttrList, decltype(&pango_attr_list_unref)> list(pango_attr_list_new(),
                                                                                pango_attr_list_unref);
    std::size_t styled = 0;
    const auto style_up_to = [&](std::size_t end) {
      const auto add = [&](PangoAttribute* attribute) {
        attribute->start_index = styled;
        attribute->end_index = end;
        pango_attr_list_insert(list.get(), attribute);
      };
      if (end <= styled) return;
      // Without contextual alternates, with which Inter prints "6x9" as "6×9".
      add(pango_attr_font_features_new("lnum,-calt"));
      if (shaping.tracking != 0) add(pango_attr_letter_spacing_new(units(shaping.tracking)));
    };
    for (const Stretch& stretch : stretches) {
      const std::string printed = with_own_dashes(stretch.text, stretch.font);
      if (keeps_its_own_spacing(stretch)) {
        style_up_to(text.size());
        styled = text.size() + printed.size();
      }
      for (std::string_view rest = printed; !rest.empty();) {
        const std::string_view piece = first_piece(rest);
        rest.remove_prefix(piece.size());
        PangoAttribute* font = pango_attr_font_desc_new(known_as(stretch.font).description.get());
        font->start_index = text.size();
        text += piece;
        font->end_index = text.size();
        pango_attr_list_insert(list.get(), font);
      }
    }
    if (text.empty()) return {ShapedLine{}};
    require_shapeable(text);
    pango_attr_list_insert(list.get(), pango_attr_fallback_new(FALSE));
    style_up_to(PANGO_ATTR_INDEX_TO_TEXT_END);
    const bool borrows = std::ranges::any_of(stretches, &Stretch::borrowed);

    // Pango takes a paragraph's direction from its first letter, even if that is in an isolated name.
    const std::optional<bool> right_to_left = runs_right_to_left_around_isolates(text);
    pango_context_set_base_dir(context_.get(), !right_to_left   ? PANGO_DIRECTION_WEAK_LTR
                                               : *right_to_left ? PANGO_DIRECTION_RTL
                                                                : PANGO_DIRECTION_LTR);
    const GPointer<PangoLayout> layout(pango_layout_new(context_.get()), g_object_unref);
    pango_layout_set_auto_dir(layout.get(), static_cast<gboolean>(!right_to_left));
    pango_layout_set_font_description(layout.get(), known_as(stretches.front().font).description.get());
    pango_layout_set_text(layout.get(), text.data(), static_cast<int>(text.size()));
    pango_layout_set_attributes(layout.get(), list.get());
    pango_layout_set_width(layout.get(), shaping.width > 0 ? units(shaping.width) + 1 : -1);
    pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
    pango_layout_set_justify(layout.get(), static_cast<gboolean>(shaping.justify));

    std::vector<ShapedLine> lines;
    for (GSList* line = pango_layout_get_lines_readonly(layout.get()); line != nullptr; line = line->next) {
      ShapedLine& shaped = lines.emplace_back();
      const auto& set = *static_cast<PangoLayoutLine*>(line->data);
      shaped.right_to_left = set.resolved_dir == PANGO_DIRECTION_RTL;
      for (GSList* run = set.runs; run != nullptr; run = run->next) {
        shaped.runs.push_back(run_of(*static_cast<PangoGlyphItem*>(run->data), text, borrows));
        shaped.width += shaped.runs.back()->width;
      }
    }
    return lines;
  }

 private:
  struct Known {
    std::unique_ptr<PangoFontDescription, decltype(&pango_font_description_free)> description{
        pango_font_description_new(), pango_font_description_free};
    std::unordered_map<std::uint32_t, std::optional<Box>> ink{};
  };

  static int units(double ems) { return static_cast<int>(std::lround(ems * em)); }

  static void require_shapeable(const std::string& text) {
    if (g_utf8_validate(text.data(), static_cast<gssize>(text.size()), nullptr) == FALSE) {
      throw Error(Failure::bad_input, "some text to be printed is not valid UTF-8");
    }
    if (std::ssize(text) > limits::paragraph_bytes) {
      throw Error(Failure::bad_input,
                  fmt::format("this paragraph or name is past the limit of {} bytes", limits::paragraph_bytes),
                  "shorten it, or divide a paragraph with blank lines");
    }
  }

  Known& known_as(const Font& font) {
    const auto [known, fresh] = known_.try_emplace(font);
    if (!fresh) return known->second;
    const std::string family = fmt::format("face{}", known_.size());
    PangoFont* ours = new_object<PangoFont, PangoFontClass>(PANGO_TYPE_FONT, "CagepressFont", define_font).release();
    g_object_set_data(G_OBJECT(ours), "font", const_cast<Font*>(&known->first));
    g_object_set_data_full(G_OBJECT(map_.get()), family.c_str(), ours, g_object_unref);
    pango_font_description_set_family(known->second.description.get(), family.c_str());
    pango_font_description_set_absolute_size(known->second.description.get(), em);
    return known->second;
  }

  std::shared_ptr<const Run> run_of(const PangoGlyphItem& item, const std::string& text, bool borrows) {
    const int offset = item.item->offset;
    const Font& font = font_of(item.item->analysis.font);
    Run run{.font = font, .text = text.substr(offset, item.item->length)};
    const int* clusters = item.glyphs->log_clusters;
    const int count = item.glyphs->num_glyphs;
    const int onwards = item.item->analysis.level % 2 == 0 ? 1 : -1;  // Odd levels read from right to left.
    run.backwards = borrows && onwards < 0;
    auto& inks = known_as(font).ink;
    std::optional<Box> ink;
    int pen = 0;
    for (int i = 0; i < count; pen += item.glyphs->glyphs[i++].geometry.width) {
      PangoGlyphInfo& info = item.glyphs->glyphs[i];
      if (info.glyph == PANGO_GLYPH_EMPTY) continue;
      if (info.glyph == 0 || (info.glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0) {
        throw Error(Failure::bad_input, lack_of_character(text, offset + clusters[i], font),
                    "leave that character out, or use a theme file with `fonts` that have it");
      }

      int next = i;
      while (next >= 0 && next < count && clusters[next] == clusters[i]) next += onwards;
      const int end = next >= 0 && next < count ? clusters[next] : item.item->length;
      const bool first = i == 0 || clusters[i - 1] != clusters[i];
      const Run::Glyph glyph{.id = info.glyph,
                             .x = 1.0 * (pen + info.geometry.x_offset) / em,
                             .y = 1.0 * info.geometry.y_offset / em,
                             .text_start = clusters[i],
                             .text_size = first ? std::max(0, end - clusters[i]) : 0,
                             .mute = borrows && info.geometry.width == 0};
      run.glyphs.push_back(glyph);

      const auto [cached, fresh] = inks.try_emplace(glyph.id);
      if (fresh) cached->second = glyph_ink(*font, glyph.id);
      if (const std::optional<Box>& box = cached->second) include(ink, Matrix{.e = glyph.x, .f = glyph.y}(*box));
      // Underscores in a row are a line to write on, in a font that spaces them too.
      if (cached->second && text.compare(offset + clusters[i], 2, "__") == 0)
        info.geometry.width = std::min(info.geometry.width, units(cached->second->width().pt * 0.97));
    }
    if (borrows) put_letters_before_marks(run.glyphs);
    run.width = 1.0 * pen / em;
    run.ink = ink.value_or(Box{});
    return std::make_shared<const Run>(std::move(run));
  }

  std::unordered_map<Font, Known> known_;
  GPointer<PangoFontMap> map_ =
      new_object<PangoFontMap, PangoFontMapClass>(PANGO_TYPE_FONT_MAP, "CagepressFontMap", define_font_map);
  GPointer<PangoContext> context_{pango_font_map_create_context(map_.get()), g_object_unref};
};

}  // namespace

std::vector<ShapedLine> shape(const std::vector<Stretch>& text, const Shaping& shaping) {
  thread_local Shaper shaper;
  return shaper.shape(text, shaping);
}

std::string lack_of_character(const std::string& text, std::size_t at, const Font& font) {
  const char* start = text.c_str() + at;
  const char* from = start;
  const char* to = start;
  for (int i = 0; i < 20 && from > text.c_str() && from[-1] != '\n'; ++i) from = g_utf8_prev_char(from);
  for (int i = 0; i < 20 && *to != '\0' && *to != '\n'; ++i) to = g_utf8_next_char(to);
  return fmt::format("the font {} has no `{}` (U+{:04X}), which is needed for \"{}\"",
                     std::filesystem::path(font->path).filename().string(),
                     std::string_view(start, g_utf8_next_char(start) - start), g_utf8_get_char(start),
                     std::string_view(from, to - from));
}

std::string in_capitals(std::string_view text) {
  if (g_utf8_validate(text.data(), static_cast<gssize>(text.size()), nullptr) == FALSE) return std::string(text);
  std::u32string capitals = code_points_of(replaced(text, "ß", "SS"));
  for (char32_t& letter : capitals) letter = g_unichar_toupper(letter);
  return utf8_of(capitals);
}

}  // namespace cagepress::frame

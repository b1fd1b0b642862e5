#include "graphics/frame/shaper.hpp"

#include <fmt/format.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>

#include <cmath>
#include <filesystem>
#include <map>
#include <unordered_map>

#include "cagepress/error.hpp"
#include "graphics/frame/face.hpp"
#include "graphics/frame/geometry.hpp"

namespace cagepress::frame {
namespace {

// All text is shaped at one size and scaled, so that it measures the same at any size and on any surface.
constexpr int em = 32 * PANGO_SCALE;
// Pango's widths are 32-bit, which at that size holds 65,000 ems.
constexpr std::size_t longest_paragraph = 50'000;

template <class Object>
using GPointer = std::unique_ptr<Object, decltype(&g_object_unref)>;

[[noreturn]] void refuse_character(const std::string& text, int at, Font font) {
  const char* start = text.c_str() + at;
  const char* from = start;
  const char* to = start;
  for (int i = 0; i < 20 && from > text.c_str() && from[-1] != '\n'; ++i) from = g_utf8_prev_char(from);
  for (int i = 0; i < 20 && *to != '\0' && *to != '\n'; ++i) to = g_utf8_next_char(to);
  throw Error(Failure::bad_input,
              fmt::format("the font {} has no `{}` (U+{:04X}), which is needed for \"{}\"",
                          std::filesystem::path(font->path).filename().string(),
                          std::string_view(start, g_utf8_next_char(start) - start), g_utf8_get_char(start),
                          std::string_view(from, to - from)),
              "leave that character out, or use a theme file with `fonts` that have it");
}

// A context with a font map of its own, which sees the fonts that `config` has now.
GPointer<PangoContext> context_for(FcConfig* config) {
  const GPointer<PangoFontMap> map(pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT), g_object_unref);
  pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map.get()), config);
  GPointer<PangoContext> context(pango_font_map_create_context(map.get()), g_object_unref);
  cairo_font_options_t* options = cairo_font_options_create();
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options(context.get(), options);
  cairo_font_options_destroy(options);
  pango_context_set_round_glyph_positions(context.get(), FALSE);
  // Otherwise the locale chooses between a font's regional letterforms.
  pango_context_set_language(context.get(), pango_language_from_string("und"));
  return context;
}

// Pango's font maps cannot be shared between threads, so each thread has its own shaper. It starts empty, with none of
// the system's fonts or rules, and each font joins it as a family of its own.
//
// Each font also brings a new map, and text is shaped in the map of its newest font. Telling a used map of a new font
// (`pango_fc_font_map_config_changed`) can crash: it frees tables that Pango's own font-sorting threads still read.
class Shaper {
 public:
  std::vector<ShapedLine> shape(const std::vector<Stretch>& stretches, const Shaping& shaping) {
    std::string text;
    std::map<int, Font> font_until;
    const std::unique_ptr<PangoAttrList, decltype(&pango_attr_list_unref)> list(pango_attr_list_new(),
                                                                                pango_attr_list_unref);
    const Known* newest = nullptr;
    for (const Stretch& stretch : stretches) {
      const Known& known = known_as(stretch.font);
      if (newest == nullptr || known.number > newest->number) newest = &known;
      PangoAttribute* font = pango_attr_font_desc_new(known.description.get());
      font->start_index = text.size();
      text += stretch.text;
      font->end_index = text.size();
      font_until.emplace(text.size(), stretch.font);
      pango_attr_list_insert(list.get(), font);
    }
    if (text.empty()) return {ShapedLine{}};
    require_shapeable(text);
    pango_attr_list_insert(list.get(), pango_attr_fallback_new(FALSE));
    // Without contextual alternates, with which Inter prints "6x9" as "6×9".
    pango_attr_list_insert(list.get(),
                           pango_attr_font_features_new(shaping.tabular ? "lnum,tnum,-calt" : "lnum,-calt"));
    if (shaping.tracking != 0)
      pango_attr_list_insert(list.get(), pango_attr_letter_spacing_new(units(shaping.tracking)));

    const GPointer<PangoLayout> layout(pango_layout_new(newest->context.get()), g_object_unref);
    pango_layout_set_font_description(layout.get(), known_as(stretches.front().font).description.get());
    pango_layout_set_text(layout.get(), text.data(), static_cast<int>(text.size()));
    pango_layout_set_attributes(layout.get(), list.get());
    pango_layout_set_width(layout.get(), shaping.width > 0 ? units(shaping.width) + 1 : -1);
    pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
    pango_layout_set_justify(layout.get(), static_cast<gboolean>(shaping.justify));

    std::vector<ShapedLine> lines;
    for (GSList* line = pango_layout_get_lines_readonly(layout.get()); line != nullptr; line = line->next) {
      ShapedLine& shaped = lines.emplace_back();
      for (GSList* run = static_cast<PangoLayoutLine*>(line->data)->runs; run != nullptr; run = run->next) {
        const auto& item = *static_cast<PangoGlyphItem*>(run->data);
        shaped.runs.push_back(run_of(item, text, font_until.upper_bound(item.item->offset)->second));
        shaped.width += shaped.runs.back()->width;
      }
    }
    return lines;
  }

 private:
  struct Known {
    std::size_t number = 0;          ///< In order of joining.
    GPointer<PangoContext> context;  ///< Sees this font and every earlier one.
    std::unique_ptr<PangoFontDescription, decltype(&pango_font_description_free)> description{
        pango_font_description_new(), pango_font_description_free};
    std::unordered_map<std::uint32_t, std::optional<Box>> ink{};
  };

  static int units(double ems) { return static_cast<int>(std::lround(ems * em)); }

  static void require_shapeable(const std::string& text) {
    if (g_utf8_validate(text.data(), static_cast<gssize>(text.size()), nullptr) == FALSE) {
      throw Error(Failure::bad_input, "some text to be printed is not valid UTF-8");
    }
    if (text.size() > longest_paragraph) {
      throw Error(Failure::bad_input, fmt::format("a paragraph is past the limit of {} bytes", longest_paragraph),
                  "divide it with blank lines");
    }
  }

  Known& known_as(Font font) {
    if (const auto found = known_.find(font); found != known_.end()) return found->second;
    if (FcConfigAppFontAddFile(config_.get(), reinterpret_cast<const FcChar8*>(font->path.c_str())) == FcFalse) {
      throw Error(Failure::bad_input, fmt::format("the font {} cannot be read", font->path), "use a .ttf or .otf file");
    }
    const std::string family = fmt::format("face{}", known_.size());
    const FcFontSet* fonts = FcConfigGetFonts(config_.get(), FcSetApplication);
    FcPattern* pattern = fonts->fonts[fonts_added_];
    fonts_added_ = fonts->nfont;
    FcPatternDel(pattern, FC_FAMILY);
    FcPatternAddString(pattern, FC_FAMILY, reinterpret_cast<const FcChar8*>(family.c_str()));

    Known known{.number = known_.size(), .context = context_for(config_.get())};
    pango_font_description_set_family(known.description.get(), family.c_str());
    pango_font_description_set_absolute_size(known.description.get(), em);
    return known_.emplace(font, std::move(known)).first->second;
  }

  static bool is_set_in(const PangoItem& item, Font font) {
    FcChar8* file = nullptr;
    return item.analysis.font != nullptr &&
           FcPatternGetString(pango_fc_font_get_pattern(PANGO_FC_FONT(item.analysis.font)), FC_FILE, 0, &file) ==
               FcResultMatch &&
           font->path == reinterpret_cast<const char*>(file);
  }

  std::shared_ptr<const Run> run_of(const PangoGlyphItem& item, const std::string& text, Font font) {
    const int offset = item.item->offset;
    if (!is_set_in(*item.item, font)) refuse_character(text, offset, font);
    Run run{.font = font, .text = text.substr(offset, item.item->length)};
    const int* clusters = item.glyphs->log_clusters;
    const int count = item.glyphs->num_glyphs;
    const int onwards = item.item->analysis.level % 2 == 0 ? 1 : -1;  // Odd levels read from right to left.
    auto& inks = known_as(font).ink;
    std::optional<Box> ink;
    int pen = 0;
    for (int i = 0; i < count; pen += item.glyphs->glyphs[i++].geometry.width) {
      const PangoGlyphInfo& info = item.glyphs->glyphs[i];
      if (info.glyph == PANGO_GLYPH_EMPTY) continue;
      if (info.glyph == 0 || (info.glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0)
        refuse_character(text, offset + clusters[i], font);

      int next = i;
      while (next >= 0 && next < count && clusters[next] == clusters[i]) next += onwards;
      const int end = next >= 0 && next < count ? clusters[next] : item.item->length;
      const bool first = i == 0 || clusters[i - 1] != clusters[i];
      const Run::Glyph glyph{.id = info.glyph,
                             .x = 1.0 * (pen + info.geometry.x_offset) / em,
                             .y = 1.0 * info.geometry.y_offset / em,

                             .text_start = clusters[i],
                             .text_size = first ? std::max(0, end - clusters[i]) : 0};
      run.glyphs.push_back(glyph);

      const auto [cached, fresh] = inks.try_emplace(glyph.id);
      if (fresh) cached->second = glyph_ink(font, glyph.id);
      if (const std::optional<Box>& box = cached->second) include(ink, Matrix{.e = glyph.x, .f = glyph.y}(*box));
    }
    run.width = 1.0 * pen / em;
    run.ink = ink.value_or(Box{});
    return std::make_shared<const Run>(std::move(run));
  }

  std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config_{FcConfigCreate(), FcConfigDestroy};
  std::unordered_map<Font, Known> known_;
  int fonts_added_ = 0;
};

}  // namespace

std::vector<ShapedLine> shape(const std::vector<Stretch>& text, const Shaping& shaping) {
  thread_local Shaper shaper;
  return shaper.shape(text, shaping);
}

std::string in_capitals(std::string_view text) {
  if (g_utf8_validate(text.data(), static_cast<gssize>(text.size()), nullptr) == FALSE) return std::string(text);
  std::string capitals;
  for (const char* at = text.data(); at < text.data() + text.size(); at = g_utf8_next_char(at)) {
    const gunichar letter = g_utf8_get_char(at);
    std::array<char, 6> bytes{};
    if (letter == U'ß') {
      capitals += "SS";
    } else {
      capitals.append(bytes.data(), g_unichar_to_utf8(g_unichar_toupper(letter), bytes.data()));
    }
  }
  return capitals;
}

}  // namespace cagepress::frame

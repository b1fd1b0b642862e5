#include "graphics/frame/font_search.hpp"

#include <fmt/format.h>
#include <fontconfig/fontconfig.h>
#include <glib-object.h>
#include <hb.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "base/files/world.hpp"
#include "cagepress/error.hpp"
#include "graphics/frame/face.hpp"

namespace cagepress::frame {
namespace {

struct Likeness {
  bool serif = false;
  bool bold = false;
  bool italic = false;
};

// Few fonts say whether they have serifs, so only the bundled face that does is known to.
Likeness likeness_of(const Font& font) {
  return {.serif = family_of(font) == "Vollkorn",
          .bold = hb_style_get_value(font->font.get(), HB_STYLE_TAG_WEIGHT) >= 600,
          .italic = hb_style_get_value(font->font.get(), HB_STYLE_TAG_ITALIC) != 0};
}

std::string noto_name_of(const WantedWord& word) {
  if (word.script == G_UNICODE_SCRIPT_HAN) return fmt::format("CJK {}", word.region);
  static auto* const scripts = static_cast<GEnumClass*>(g_type_class_ref(G_TYPE_UNICODE_SCRIPT));
  std::string name = g_enum_get_value(scripts, word.script)->value_nick;
  std::erase(name, '-');
  return name;
}

// In Fontconfig's notation. Left to itself it would offer DejaVu first, which has a little of most scripts.
std::string request_for(const WantedWord& word, Likeness like) {
  return fmt::format("{0}Noto {1} {2},Noto Sans {2},Noto {1},sans\\-serif:weight={3}:slant={4}:lang=und",
                     word.script == G_UNICODE_SCRIPT_ARABIC ? "Noto Naskh Arabic," : "", like.serif ? "Serif" : "Sans",
                     noto_name_of(word), like.bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR,
                     like.italic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN);
}

// Without opening it. A font in colour has no outlines worth printing.
bool promises(const FcPattern* font, std::u32string_view letters) {
  FcCharSet* has = nullptr;
  FcBool colour = FcFalse;
  FcPatternGetBool(font, FC_COLOR, 0, &colour);
  if (colour != FcFalse || FcPatternGetCharSet(font, FC_CHARSET, 0, &has) != FcResultMatch) return false;
  return std::ranges::all_of(letters, [&](char32_t letter) {
    return FcCharSetHasChar(has, letter) != FcFalse || g_unichar_iszerowidth(letter);
  });
}

}  // namespace

struct FontSearch::Shelf {
  // Null if it cannot be read or embedded.
  const Font& opened(const std::string& path, int index) {
    const auto [font, fresh] = fonts.try_emplace({path, index});
    try {
      if (fresh) font->second = load_font(disk, path, index);
    } catch (const Error&) {
      font->second = nullptr;
    }
    return font->second;
  }

  // Every font of the system, the best for `request` first.
  const FcFontSet* sorted_for(const std::string& request) {
    if (!system) system.reset(FcInitLoadConfigAndFonts(), FcConfigDestroy);
    const auto [found, fresh] = sorted.try_emplace(request);
    if (!fresh) return found->second.get();
    const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> pattern(
        FcNameParse(reinterpret_cast<const FcChar8*>(request.c_str())), FcPatternDestroy);
    FcConfigSubstitute(system.get(), pattern.get(), FcMatchPattern);
    FcDefaultSubstitute(pattern.get());
    FcResult result{};
    if (FcFontSet* all = FcFontSort(system.get(), pattern.get(), FcFalse, nullptr, &result))
      found->second.reset(all, FcFontSetDestroy);
    return found->second.get();
  }

  World disk;
  std::map<std::pair<std::string, int>, Font> fonts;
  std::shared_ptr<FcConfig> system;
  std::map<std::string, std::shared_ptr<FcFontSet>> sorted;
};

FontSearch::FontSearch() : shelf_(std::make_unique<Shelf>()) {}
FontSearch::~FontSearch() = default;

Font FontSearch::find(const WantedWord& word, const Font& like) {
  const Likeness style = likeness_of(like);
  const char* face = style.bold ? "Bold" : style.italic ? "Italic" : "Regular";
  const std::array bundled{fmt::format("Inter-{}.otf", face), fmt::format("Andika-{}.ttf", face),
                           fmt::format("Vollkorn-{}.ttf", face)};
  for (const std::string& name : bundled) {
    const Font& font = shelf_->opened((World::bundled() / "fonts" / name).string(), 0);
    if (font && can_print(*font, word.letters)) return font;
  }
  const FcFontSet* installed = shelf_->sorted_for(request_for(word, style));
  for (int i = 0; installed != nullptr && i < installed->nfont; ++i) {
    const FcPattern* listed = installed->fonts[i];
    FcChar8* path = nullptr;
    int index = 0;
    if (!promises(listed, word.letters) || FcPatternGetString(listed, FC_FILE, 0, &path) != FcResultMatch) continue;
    FcPatternGetInteger(listed, FC_INDEX, 0, &index);
    const Font& font = shelf_->opened(reinterpret_cast<const char*>(path), index);
    if (font && can_print(*font, word.letters)) return font;
  }
  return nullptr;
}

std::string_view package_for(GUnicodeScript script) {
  if (script == G_UNICODE_SCRIPT_HAN) return "fonts-noto-cjk";
  return script == G_UNICODE_SCRIPT_COMMON ? "fonts-symbola" : "fonts-noto-core";
}

}  // namespace cagepress::frame

#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "graphics/frame/frame.hpp"

struct hb_font_t;

namespace cagepress::frame {

/// What a Font points at. Only shaping looks inside.
struct Face {
  std::string path{};
  std::string bytes{};
  int index = 0;
  std::string family{};
  std::shared_ptr<hb_font_t> font{};
  double units = 1000;  ///< To the em.
  double figure_height = 0;
};

bool has_glyph(const Face& face, char32_t character);
/// Where shaping first finds no glyph, or `npos`. It does without some, by composing accents and the like.
std::size_t first_lacking(const Face& face, std::u32string_view word);
inline bool can_print(const Face& face, std::u32string_view word) {
  return first_lacking(face, word) == std::u32string_view::npos;
}

/// A glyph's ink at a size of 1 pt, with the origin on the baseline. Nothing for a space.
std::optional<Box> glyph_ink(const Face& face, std::uint32_t glyph);

}  // namespace cagepress::frame

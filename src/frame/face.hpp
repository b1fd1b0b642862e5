#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "frame/frame.hpp"

struct hb_font_t;

namespace cagepress::frame {

/// What a Font points at. Only shaping and the writers of files look inside.
struct Face {
  std::string path{};
  std::string bytes{};
  std::string name{};  ///< Its PostScript name, in letters, digits and hyphens.
  std::string key{};   ///< Eight hexadecimal digits that depend on its bytes alone, for names within files.
  std::shared_ptr<hb_font_t> font{};
  /// What PDF calls each glyph, if the font has its own character numbers, as East Asian OpenType fonts do.
  std::vector<std::uint16_t> cids{};
  double units = 1000;  ///< To the em.
  double figure_height = 0;
};

/// A glyph's measures and outline at a size of 1 pt, with the origin on the baseline.
double advance_of(Font font, std::uint32_t glyph);
std::optional<Box> glyph_ink(Font font, std::uint32_t glyph);
Path outline_of(Font font, std::uint32_t glyph);

}  // namespace cagepress::frame

#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "graphics/frame/frame.hpp"

struct hb_font_t;

namespace cagepress::frame {

/// What a Font points at. Only shaping looks inside.
struct Face {
  std::string path{};
  std::string bytes{};
  std::shared_ptr<hb_font_t> font{};
  double units = 1000;  ///< To the em.
  double figure_height = 0;
};

/// A glyph's ink at a size of 1 pt, with the origin on the baseline. Nothing for a space.
std::optional<Box> glyph_ink(const Face& face, std::uint32_t glyph);

}  // namespace cagepress::frame

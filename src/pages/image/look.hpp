#pragma once

#include <optional>
#include <string>

#include "base/length.hpp"

namespace cagepress::pages {

/// How a picture or a slide is to look, beyond its edition.
struct Look {
  std::optional<Length> width{};
  std::optional<Length> height{};
  bool on_screen = false;  ///< It was measured in pixels, so no type is too small to print.
  bool transparent = false;
  std::string caption{};
};

}  // namespace cagepress::pages

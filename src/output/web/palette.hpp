#pragma once

#include <string>

#include "graphics/edition/theme.hpp"

namespace cagepress::web {

/// The colours of the page. Each ink can be read on each ground, at the contrast that WCAG AA asks.
struct Palette {
  // Grounds
  frame::Colour page{};
  frame::Colour paper{};  ///< Cells, keys and dialogs.
  frame::Colour faint{};  ///< The selected cell's row, column and box.
  frame::Colour soft{};   ///< Its cage or runs.
  frame::Colour highlight{};
  frame::Colour block{};
  // Inks
  frame::Colour text{};
  frame::Colour muted{};
  frame::Colour accent{};
  frame::Colour pen{};  ///< The player's digits: the accent, unless that is a red, which would look like a mistake.
  frame::Colour alarm{};

  frame::Colour line{};
};

/// The theme's colours, with any ink that could not be read moved towards black or white until it can.
Palette palette_of(const edition::WebColours& colours);

/// The same hues for dark mode. A theme that is dark already stays as it is.
edition::WebColours darkened(const edition::WebColours& colours);

/// The style sheet's colour variables, for light, dark and print.
std::string palette_css(const edition::WebColours& colours);

}  // namespace cagepress::web

#pragma once

#include <memory>
#include <string>
#include <vector>

#include "graphics/frame/frame.hpp"

namespace cagepress::frame {

/// Text in one font.
struct Stretch {
  std::string text{};
  Font font{};
  bool borrowed = false;  ///< Whether the font stands in for the theme's.
};

/// Measures are in ems.
struct Shaping {
  double width = 0;  ///< 0 for one line, however long.
  double tracking = 0;
  bool justify = false;
};

/// Runs from left to right, each starting where the last one ends.
struct ShapedLine {
  std::vector<std::shared_ptr<const Run>> runs{};
  double width = 0;
  bool right_to_left = false;  ///< Of its paragraph.
};

/// Shapes and breaks text with Pango, which sees no font but those of `text`. Always gives at least one line.
/// Throws Error for a character that its font lacks.
std::vector<ShapedLine> shape(const std::vector<Stretch>& text, const Shaping& shaping);

/// Says that `font` lacks the character at byte `at`, and quotes the words around it.
std::string lack_of_character(const std::string& text, std::size_t at, const Font& font);

/// In capitals, whatever the locale.
std::string in_capitals(std::string_view text);

}  // namespace cagepress::frame

#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "graphics/frame/frame.hpp"

/// Text into frames, from any thread. Text is never markup. A character that its font lacks throws an Error that
/// names it, unless the style's `stand_ins` have it. Every frame holds all its ink: see line_box.hpp.
namespace cagepress::frame {

class StandIns;

struct TextStyle {
  Family family{};
  Length size{};
  Emphasis emphasis = Emphasis::regular;
  double leading = 1.3;  ///< A line's height, as a multiple of `size`.
  double tracking = 0;   ///< Space added between letters, in ems.
  bool capitals = false;
  Colour colour = black;
  Role role = Role::text;
  std::shared_ptr<StandIns> stand_ins{};  ///< Null for none.
};

/// `regular` leaves the style's own emphasis.
struct Span {
  std::string text{};
  Emphasis emphasis = Emphasis::regular;
  Font font{};  ///< In place of the style's, if there is one.
};

/// Splits at `*italic*`, `_italic_` and `**bold**`. A mark without a partner, within a word, beside a space on its
/// inner side or after a backslash stays as text.
std::vector<Span> emphasised(std::string_view text);

/// One line, as wide as its text and `size * leading` high, with capitals centred in that height. Line breaks and
/// tabs become spaces.
Frame line(std::string_view text, const TextStyle& style);

/// `text` wrapped into lines, each a frame `width` wide, to be stacked with no gap. `\n` forces a break. A word longer
/// than the line is broken.
std::vector<Frame> lines(const std::vector<Span>& text, const TextStyle& style, Length width,
                         Align align = Align::left);
std::vector<Frame> lines(std::string_view text, const TextStyle& style, Length width, Align align = Align::left);

/// Those lines as one frame.
Frame paragraph(const std::vector<Span>& text, const TextStyle& style, Length width, Align align = Align::left);
Frame paragraph(std::string_view text, const TextStyle& style, Length width, Align align = Align::left);

/// A number or clue with lining figures, cached, for callers that place a Text by its ink.
std::shared_ptr<const Run> figures(std::string_view text, const Font& font);

}  // namespace cagepress::frame

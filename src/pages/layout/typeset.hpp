#pragma once

#include <string_view>

#include "cagepress/error.hpp"
#include "graphics/edition/edition.hpp"
#include "graphics/frame/text.hpp"
#include "recipe/recipe.hpp"

/// Small pieces of typography that several kinds of page share.
namespace cagepress::pages {

/// A title in lines of even length, in a frame as wide as `room`. The type shrinks, but not under `floor`, until no
/// word is broken and the lines fit. If they never do, the frame is taller than `room`.
frame::Frame fitted_title(std::string_view text, frame::TextStyle style, Extent room, frame::Align align, Length floor);

/// A room this many lines high holds one line of a title with its accents and tails, and not two that have shrunk.
inline constexpr double room_of_one_line = 1.18;

/// One line no wider than `width`: the text, or its beginning and an ellipsis.
frame::Frame elided_line(std::string_view text, const frame::TextStyle& style, Length width);

/// Two parts on one baseline at either end of `width`. The frame is wider if it must be to keep them `gap` apart.
frame::Frame at_both_ends(frame::Frame left, frame::Frame right, Length width, Length gap);

/// A horizontal line whose frame is as tall as its stroke.
frame::Frame horizontal_rule(Length width, frame::Stroke stroke);

/// A row of dots, the last of them at the right end. Empty if there is no room for two.
frame::Frame dotted_rule(const edition::Edition& edition, Length width, Length pitch);

/// `text` centred in a circle, or in a lozenge if it is long.
frame::Frame in_bubble(std::string_view text, const frame::TextStyle& style, frame::Stroke outline);

/// A theme's style in well-spaced capitals, or as it is in large print, which has none.
frame::TextStyle spaced_capitals(const edition::Edition& edition, edition::Type type, double scale);

/// Empty space, for `frame::stacked`.
inline frame::Frame vertical_space(Length height) { return {.height = height}; }

/// The error with `place` on each diagnostic that has none.
Error located(const Error& error, const Place& place);

/// Calls `work`. An error that names no place, such as a missing glyph, is given this one.
template <class Work>
auto blaming(const Place& place, const Work& work) {
  try {
    return work();
  } catch (const Error& error) {
    throw located(error, place);
  }
}

}  // namespace cagepress::pages

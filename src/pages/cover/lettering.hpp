#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "pages/cover/wrap.hpp"

/// The words of a front, for the designs to arrange.
namespace cagepress::pages::cover {

/// `style` in the theme's plain face. A theme that brings a title font of its own keeps its fonts.
frame::TextStyle in_plain_face(const Wrap& wrap, frame::TextStyle style);
/// `style` in spaced capitals, unless the book is in large print.
frame::TextStyle in_spaced_capitals(const Wrap& wrap, frame::TextStyle style, double tracking = 0.16);

/// How a design sets the words above its picture.
struct Voice {
  frame::TextStyle title{};     ///< At its largest.
  frame::TextStyle subtitle{};  ///< At its largest.
  frame::TextStyle series{};
  frame::Align align = frame::Align::left;
  std::optional<frame::Colour> flash{};  ///< Behind the volume and "Large print". Without it they are plain words.
  frame::Colour on_flash{};
};

/// The theme's type in the cover's colours, on its background.
Voice usual_voice(const Wrap& wrap);

/// Each is `width` wide, and has no items if the book has nothing for it to say.
frame::Frame series_line(const Wrap& wrap, const Voice& voice, Length width);
frame::Frame large_print_line(const Wrap& wrap, const Voice& voice, Length width);

/// The title, as large as `room` allows: a shop shows it an inch high.
frame::Frame title_lines(const Wrap& wrap, const Voice& voice, Extent room);
frame::Frame subtitle_lines(const Wrap& wrap, const Voice& voice, Extent room);
/// Those of `parts` that have items, `units` apart.
frame::Frame piled(const Wrap& wrap, std::vector<frame::Frame> parts, double units);
/// The series, the title, the subtitle and "Large print".
frame::Frame masthead(const Wrap& wrap, const Voice& voice, Extent room);
/// The same where it has no picture to push aside. Throws Error if it does not fit.
frame::Frame masthead_within(const Wrap& wrap, const Voice& voice, Extent room);

/// The author, or else a motto, with the logo beside it, or above it in a narrow, tall room.
frame::Frame byline(const Wrap& wrap, const frame::TextStyle& style, frame::Align align, Extent room);

/// A part of the front shared between words and a picture.
struct Division {
  frame::Frame words{};
  frame::Point corner{};  ///< Of the words.
  frame::Box picture{};
};

/// Words above the picture, where `set` is offered `share` of the height; on wide paper, beside it. Throws Error if
/// they do not fit even without the picture.
Division divide(const Wrap& wrap, frame::Box area, double share, const std::function<frame::Frame(Extent)>& set);

}  // namespace cagepress::pages::cover

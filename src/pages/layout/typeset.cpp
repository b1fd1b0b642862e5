#include "pages/layout/typeset.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "base/text.hpp"

namespace cagepress::pages {
namespace {

Length widest_word(std::string_view text, const frame::TextStyle& style) {
  Length widest;
  for (const std::string_view row : split(text, '\n')) {
    for (const std::string_view word : split(row, ' ')) widest = std::max(widest, frame::line(word, style).width);
  }
  // In breaking lines, Pango also counts the tracking before a word's first letter and after its last.
  return widest + style.size * std::max(0.0, style.tracking) * 2;
}

// The narrowest measure that takes no more lines than `width` does, so that no line is left with a stray word.
Length balanced_measure(std::string_view text, const frame::TextStyle& style, Length width) {
  const std::size_t count = frame::lines(text, style, width).size();
  if (count < 2) return width;
  Length too_narrow = std::min(width, widest_word(text, style) + points(1));
  for (int halving = 0; halving < 6; ++halving) {
    const Length middle = (too_narrow + width) / 2;
    (frame::lines(text, style, middle).size() > count ? too_narrow : width) = middle;
  }
  return width;
}

}  // namespace

frame::Frame fitted_title(std::string_view text, frame::TextStyle style, Extent room, frame::Align align,
                          Length floor) {
  constexpr std::size_t too_long_to_fit = 2000;  // Bytes. Trying each size and measure would only take time.
  if (text.size() > too_long_to_fit) {
    style.size = floor;
    return frame::paragraph(text, style, room.width, align);
  }
  const double word_fits = room.width / (widest_word(text, style) + points(1));
  style.size = std::max(floor, style.size * std::min(1.0, word_fits));
  while (style.size > floor && frame::paragraph(text, style, room.width).height > room.height) {
    style.size = std::max(floor, style.size * 0.94);
  }
  const Length measure = balanced_measure(text, style, room.width);
  return frame::aligned(frame::paragraph(text, style, measure, align), room.width, align);
}

frame::Frame elided_line(std::string_view text, const frame::TextStyle& style, Length width) {
  frame::Frame set = frame::line(text, style);
  while (set.width > width && !text.empty()) {
    // Cutting in proportion first keeps a very long text from being shaped once for each of its words.
    std::size_t end = std::min(text.size() - 1, static_cast<std::size_t>(text.size() * 1.1 * (width / set.width)));
    if (const std::size_t space = text.rfind(' ', end); space != std::string_view::npos && space > end / 2) end = space;
    text = cut_to(text, end);
    set = frame::line(std::string(text) + "…", style);
  }
  return set;
}

frame::Frame at_both_ends(frame::Frame left, frame::Frame right, Length width, Length gap) {
  const Length between = std::max(gap, width - left.width - right.width);
  return frame::beside({std::move(left), std::move(right)}, between);
}

frame::Frame horizontal_rule(Length width, frame::Stroke stroke) {
  frame::Frame rule{.width = width, .height = stroke.width};
  const Length cap = stroke.cap == frame::Cap::butt ? Length{} : stroke.width / 2;
  rule.stroke(frame::Path().segment({cap, stroke.width / 2}, {width - cap, stroke.width / 2}), stroke);
  return rule;
}

frame::Frame dotted_rule(const edition::Edition& edition, Length width, Length pitch) {
  const Length dot = std::max(edition.thinnest_line(), points(edition.large_print ? 1.3 : 0.85));
  const Length dash = points(0.01);
  const double spaces = std::floor((width - dot - dash * 2) / pitch);
  frame::Frame rule{.width = width, .height = dot};
  if (spaces < 1) return rule;
  const Length end = width - dot / 2;
  rule.stroke(frame::Path().segment({end - pitch * spaces - dash * 2, dot / 2}, {end, dot / 2}),
              {.width = dot, .cap = frame::Cap::round, .dash = dash, .gap = pitch - dash});
  return rule;
}

frame::Frame in_bubble(std::string_view text, const frame::TextStyle& style, frame::Stroke outline) {
  frame::Frame words = frame::line(text, style);
  const Length height = style.size * 1.45 + outline.width;
  frame::Frame bubble{.width = std::max(height, words.width + style.size * 0.6 + outline.width), .height = height};
  const frame::Box edge = frame::box_at({}, bubble.extent()).inset(outline.width / 2);
  bubble.stroke(frame::Path().rectangle(edge, edge.height() / 2), outline);
  const frame::Point corner{(bubble.width - words.width) / 2, (height - words.height) / 2};
  bubble.baseline = corner.y + words.baseline;
  bubble.place(std::move(words), corner);
  return bubble;
}

frame::TextStyle spaced_capitals(const edition::Edition& edition, edition::Type type, double scale) {
  frame::TextStyle style = edition.style(type, scale);
  if (edition.large_print) return style;
  style.emphasis = frame::Emphasis::regular;
  style.capitals = true;
  style.tracking = 0.16;
  return style;
}

Error located(const Error& error, const Place& place) {
  std::vector<Diagnostic> diagnostics = error.diagnostics();
  for (Diagnostic& diagnostic : diagnostics) {
    if (diagnostic.place.file.empty()) diagnostic.place = place;
  }
  return {error.failure(), std::move(diagnostics)};
}

}  // namespace cagepress::pages

#include "graphics/frame/line_box.hpp"

#include <algorithm>
#include <optional>

#include "graphics/frame/geometry.hpp"

namespace cagepress::frame {
namespace {

// From the start of the baseline, at a size of 1 pt.
Box ink_of_line(const ShapedLine& line) {
  std::optional<Box> ink;
  double pen = 0;
  for (const std::shared_ptr<const Run>& run : line.runs) {
    if (run->ink.width() > Length{}) include(ink, Matrix{.e = pen}(run->ink));
    pen += run->width;
  }
  return ink.value_or(Box{});
}

double last_glyph_of(const Run& run) {
  return run.glyphs.empty() ? 0 : std::ranges::max(run.glyphs, {}, &Run::Glyph::x).x;
}

// With `ems` taken evenly from between its letters.
ShapedLine closed_up(const ShapedLine& line, double ems) {
  constexpr double most_of_line = 0.2;
  const double span = line.width - line.runs.back()->width + last_glyph_of(*line.runs.back());
  if (ems >= span * most_of_line) return line;
  const double share = ems / span;
  ShapedLine closer{.width = line.width - ems};
  for (const std::shared_ptr<const Run>& original : line.runs) {
    Run run = *original;
    if (run.ink.width() > Length{}) run.ink.right -= points(last_glyph_of(run) * share);
    for (Run::Glyph& glyph : run.glyphs) glyph.x *= 1 - share;
    run.width *= 1 - share;
    closer.runs.push_back(std::make_shared<const Run>(std::move(run)));
  }
  return closer;
}

void place_line(Frame& frame, const ShapedLine& line, const TextStyle& style, Align align) {
  const Box ink = ink_of_line(line);
  const Length spare = frame.width - style.size * line.width;
  Length x = align == Align::right ? spare : spare * (align == Align::centre ? 0.5 : 0);
  x = std::max(style.size * -ink.left.pt, std::min(x, frame.width - style.size * ink.right.pt));
  for (const std::shared_ptr<const Run>& run : line.runs) {
    frame.items.emplace_back(Text{run, {x, frame.baseline}, style.size, style.colour, style.role});
    x += style.size * run->width;
  }
}

}  // namespace

double inked_width(const ShapedLine& line) {
  const Box ink = ink_of_line(line);
  return std::max(line.width, ink.right.pt) - std::min(0.0, ink.left.pt);
}

std::vector<Frame> boxed(std::span<const ShapedLine> lines, const TextStyle& style, Length width, Align align) {
  double above = (style.leading + figure_height(style.family.with(style.emphasis))) / 2;
  double below = style.leading - above;
  for (const ShapedLine& line : lines) {
    const Box ink = ink_of_line(line);
    above = std::max(above, -ink.top.pt);
    below = std::max(below, ink.bottom.pt);
  }
  std::vector<Frame> frames;
  for (const ShapedLine& line : lines) {
    Frame& frame = frames.emplace_back(Frame{width, style.size * (above + below), style.size * above});
    const double excess = ink_of_line(line).width().pt - width / style.size;
    if (excess > 1e-6) {
      place_line(frame, closed_up(line, excess), style, align);
    } else {
      place_line(frame, line, style, align);
    }
  }
  return frames;
}

}  // namespace cagepress::frame

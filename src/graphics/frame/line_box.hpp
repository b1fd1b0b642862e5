#pragma once

#include <span>
#include <vector>

#include "graphics/frame/shaper.hpp"
#include "graphics/frame/text.hpp"

/// Shaped lines into frames that hold all their ink. Printers judge margins on ink, and a letter such as j, an italic f
/// or Å reaches past the room that its font claims for it.
namespace cagepress::frame {

/// In ems, with any letter that overhangs either end.
double inked_width(const ShapedLine& line);

/// A frame `width` wide for each line. They share one height and baseline: the style's, unless a letter needs more.
/// A line that overhangs an end is moved in, and if it is full its letters close up by that much.
std::vector<Frame> boxed(std::span<const ShapedLine> lines, const TextStyle& style, Length width, Align align);

}  // namespace cagepress::frame

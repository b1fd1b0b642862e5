#pragma once

#include <memory>
#include <string>

#include "graphics/frame/frame.hpp"

namespace cagepress::frame {

enum class Tones : std::uint8_t { grey, colour };

/// Reads a PNG file and flattens any transparency on to `ground`. Interiors take `Tones::grey`.
/// The same bytes, tones and ground give an image that is in use, or lately was, without decoding it again.
/// Throws Error if the file is not a PNG or is past the limit on pixels.
std::shared_ptr<const Image> load_png(World& world, const std::string& path, Tones tones, Colour ground = white);

/// The image as large as fits in `room` with its proportions kept; the frame is as large as the image.
Frame picture_within(std::shared_ptr<const Image> image, Extent room);

/// The image scaled to cover all of `room`, centred, with the excess cut off.
Frame picture_covering(std::shared_ptr<const Image> image, Extent room);

}  // namespace cagepress::frame

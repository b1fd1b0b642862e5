#pragma once

#include <cstdint>
#include <memory>

#include "graphics/frame/frame.hpp"

namespace cagepress::frame {

enum class Tones : std::uint8_t { grey, colour };

/// The image as large as fits in `room` with its proportions kept; the frame is as large as the image.
Frame picture_within(std::shared_ptr<const Image> image, Extent room);

/// The image scaled to cover all of `room`, centred, with the excess cut off.
Frame picture_covering(std::shared_ptr<const Image> image, Extent room);

}  // namespace cagepress::frame

#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "graphics/artwork/picture.hpp"

/// What `picture_of` is made of. Each throws std::runtime_error, with the cause, for a damaged file.
namespace cagepress::artwork {

frame::Image decoded_png(std::string bytes, const std::string& path, const Wanted& wanted);
frame::Image decoded_jpeg(std::string_view bytes, const std::string& path, const Wanted& wanted);

/// An image without pixels, of the size and tones to keep of a picture. Throws Error past the limit on pixels.
frame::Image image_to_keep(std::int64_t width, std::int64_t height, const std::string& path, const Wanted& wanted);

/// As most programs show it. libpng's own greys work in linear light, which makes logos paler.
constexpr int grey_of(int red, int green, int blue) { return (299 * red + 587 * green + 114 * blue + 500) / 1000; }

}  // namespace cagepress::artwork

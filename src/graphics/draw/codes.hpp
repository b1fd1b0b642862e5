#pragma once

#include <string_view>

#include "graphics/frame/frame.hpp"

/// Marks for scanners, as black outlines.
namespace cagepress::graphics {

/// A QR code whose modules are squares of this side. It has no quiet zone: leave four modules clear around it.
/// Throws Error if the text is too long for one.
frame::Frame qr_code(std::string_view text, Length module);

}  // namespace cagepress::graphics

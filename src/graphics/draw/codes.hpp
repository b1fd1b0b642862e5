#pragma once

#include <string_view>

#include "graphics/frame/frame.hpp"

/// Marks for scanners, as black outlines.
namespace cagepress::graphics {

/// A QR code whose modules are squares of this side. It has no quiet zone: leave four modules clear around it.
/// Throws Error if the text is too long for one.
frame::Frame qr_code(std::string_view text, Length module);

/// The EAN-13 of 13 digits, with five more as an add-on if they are given, and its figures in `font`. It is at its
/// standard size or as near as `room` allows, and its frame includes the quiet zones.
frame::Frame ean13(std::string_view digits, std::string_view add_on, Extent room, const frame::Font& font);

}  // namespace cagepress::graphics

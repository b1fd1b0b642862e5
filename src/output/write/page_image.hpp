#pragma once

#include <string>

#include "graphics/frame/document.hpp"

/// One page of a document, from 0, at its trim size, as the bytes of a file. Any thread may call these.
namespace cagepress::output {

/// With the document's title and description, and text as outlines. Any number can be inlined in one web page.
std::string make_svg(const frame::Document& document, int page);

/// `dpi` times the width in inches wide, to the nearest pixel, with its resolution recorded.
/// Throws Error past the limit on pixels.
std::string make_png(const frame::Document& document, int page, int dpi = 300);

inline constexpr int screen_pixels_to_the_inch = 96;

/// The same for a screen: at `screen_pixels_to_the_inch`, with the lines of grids on whole pixels. `dpi` is only
/// recorded.
std::string make_screen_png(const frame::Document& document, int page, int dpi);

/// With text as outlines, and black ink alone for greys.
std::string make_eps(const frame::Document& document, int page);

/// Throws as `make_png` would for a page of this size.
void require_png_within_limit(Extent trim, int dpi);

}  // namespace cagepress::output

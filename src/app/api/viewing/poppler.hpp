#pragma once

#include <optional>
#include <string>

#include "graphics/edition/edition.hpp"
#include "graphics/frame/frame.hpp"

namespace cagepress::api {

/// Whether the program `pdftoppm` is on the path.
bool has_poppler();

/// A PNG of a page that holds the user's own PDF, which only Poppler can draw. Its licence forbids linking it, so this
/// runs `pdftoppm`. Nothing if that is missing, fails or takes too long.
std::optional<std::string> png_by_poppler(frame::Frame page, const edition::Edition& edition, int dpi);

}  // namespace cagepress::api

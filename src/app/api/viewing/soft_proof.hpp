#pragma once

#include <string>

#include "graphics/edition/edition.hpp"
#include "graphics/frame/document.hpp"

namespace cagepress::api {

/// A PNG of part of a page, about `width` pixels wide, as it will look in print. Where the printer takes CMYK, colours
/// are those that the inks give. The user's own PDF is drawn by Poppler, or else as a labelled box.
std::string soft_proof(const frame::Document& document, int page, frame::Box part, int width,
                       const edition::Edition& edition);

}  // namespace cagepress::api

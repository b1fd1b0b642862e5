#pragma once

#include <cstddef>
#include <vector>

#include "graphics/frame/frame.hpp"
#include "output/web/encode.hpp"

namespace cagepress::web {

/// Those that a page shows, each once however often it is used.
using Pictures = std::vector<const frame::Image*>;

/// Its position among them, where it is added if it is new.
std::ptrdiff_t add_picture(Pictures& pictures, const frame::Image& image);

/// For each, its `src` and its `width` on a screen, which is its size in print.
Json pictures_json(const Pictures& pictures);

}  // namespace cagepress::web

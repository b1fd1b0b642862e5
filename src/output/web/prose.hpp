#pragma once

#include <vector>

#include "output/web/encode.hpp"
#include "recipe/prose.hpp"

namespace cagepress::web {

/// Those that a page shows, each once however often it is used.
using Pictures = std::vector<const frame::Image*>;

/// A list of elements, each `[tag, child, ...]`. A child is text, another element, or a position in `pictures`, to
/// which it adds. The user's words are only ever text. A QR code gives its caption alone, which ends in its address.
Json prose_json(const recipe::Prose& prose, Pictures& pictures);

/// For each, its `src` and its `width` on a screen, which is its size in print.
Json pictures_json(const Pictures& pictures);

}  // namespace cagepress::web

#pragma once

#include "output/web/pictures.hpp"
#include "recipe/prose.hpp"

namespace cagepress::web {

/// A list of elements, each `[tag, child, ...]`. A child is text, another element, or a position in `pictures`, to
/// which it adds. The user's words are only ever text. A QR code gives its caption alone, which ends in its address.
Json prose_json(const recipe::Prose& prose, Pictures& pictures);

}  // namespace cagepress::web

#pragma once

#include "output/web/encode.hpp"
#include "recipe/prose.hpp"

namespace cagepress::web {

/// A list of elements, each `[tag, child, ...]`, where a child is text or another element. The user's words are only
/// ever text. A picture gives its caption alone, which for a QR code ends in the address.
Json prose_json(const recipe::Prose& prose);

}  // namespace cagepress::web

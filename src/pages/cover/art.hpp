#pragma once

#include <optional>

#include "pages/cover/wrap.hpp"

namespace cagepress::pages::cover {

/// A puzzle on a card at most `side` across, in the cover's colours. If `begun`, some of its digits are written in.
/// Nothing if it cannot be legible at that size.
std::optional<frame::Frame> puzzle_card(const Wrap& wrap, const Verified& verified, Length side, bool begun);

/// The front's picture, all within `room`: a puzzle on a pile of others, a pencil, and a seal with their number.
void draw_still_life(frame::Frame& sheet, const Wrap& wrap, frame::Box room);

}  // namespace cagepress::pages::cover

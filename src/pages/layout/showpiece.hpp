#pragma once

#include <optional>
#include <span>
#include <vector>

#include "graphics/draw/grid.hpp"
#include "puzzles/model/verified.hpp"

/// A book's own puzzles as decoration, for its title page and cover.
namespace cagepress::pages {

/// Up to four puzzles: the one of each kind that makes the best picture, the commonest kind first, and then others.
std::vector<const Verified*> showpieces(std::span<const Numbered> puzzles);

/// The puzzle with some of its cages, runs or boxes coloured. If `begun`, the `deep` cages and runs are filled in.
graphics::Overlay patchwork(const Verified& verified, graphics::Palette palette, frame::Colour deep,
                            frame::Colour light, bool begun);

/// `position` filling a square of `side`: the whole grid, or else as much of its top left corner as stays legible.
/// Nothing if not even three cells fit.
std::optional<frame::Frame> draw_showpiece(const Puzzle& puzzle, graphics::Overlay position, Length side,
                                           const edition::Edition& edition);

}  // namespace cagepress::pages

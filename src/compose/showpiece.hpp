#pragma once

#include <optional>
#include <span>
#include <vector>

#include "draw/grid.hpp"
#include "select/numbered.hpp"

/// A book's own puzzles as decoration, for its title page and cover.
namespace cagepress::compose {

/// Up to four puzzles: the one of each kind that makes the best picture, the commonest kind first, and then others.
std::vector<const selection::Verified*> showpieces(std::span<const selection::Numbered> puzzles);

/// The puzzle with some of its cages, runs or boxes coloured. If `begun`, the `deep` cages and runs are filled in.
drawing::Position patchwork(const selection::Verified& verified, drawing::Palette palette, frame::Colour deep,
                            frame::Colour light, bool begun);

/// `position` filling a square of `side`: the whole grid, or else as much of its top left corner as stays legible.
/// Nothing if not even three cells fit.
std::optional<frame::Frame> draw_showpiece(const Puzzle& puzzle, drawing::Position position, Length side,
                                           const edition::Edition& edition);

}  // namespace cagepress::compose

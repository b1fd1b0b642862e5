#pragma once

#include <optional>
#include <span>
#include <vector>

#include "draw/grid.hpp"
#include "select/numbered.hpp"

/// A book's own puzzles as decoration, for its title page and cover.
namespace cagepress::compose {

/// The puzzle of each kind that makes the best picture, the kind with the most puzzles first.
std::vector<const selection::Verified*> showpieces(std::span<const selection::Numbered> puzzles);

/// `position` filling a square of `side`: the whole grid, or else as much of its top left corner as stays legible, and
/// never more than `most_cells` each way. Nothing if not even three cells fit.
std::optional<frame::Frame> draw_showpiece(const Puzzle& puzzle, drawing::Position position, Length side,
                                           int most_cells, const edition::Edition& edition);

}  // namespace cagepress::compose

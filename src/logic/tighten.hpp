#pragma once

#include <functional>

#include "logic/board.hpp"

namespace cagepress::logic {

/// What it would take to explain a candidate being gone: 0 if a placed digit shows it.
using AbsenceCost = std::function<int(Cell, Digit)>;

/// A step that reads a cage or a sum is found from all its cells' candidates, and seldom needs them all. This drops
/// from `because`, dearest first, whatever the conclusion survives without, and brings the facts into line. Only the
/// board's puzzle is read. `scratch` has the board's size, and any content.
void tighten(const Board& board, Position& scratch, Step& step, const AbsenceCost& cost);

/// The cells whose digits a step's facts take as placed.
std::vector<Cell> cells_read_as_placed(const Board& board, const Step& step);

}  // namespace cagepress::logic

#include "puzzles/model/step.hpp"

#include <span>

namespace cagepress {

Position position_before(const Puzzle& puzzle, const Trace& trace, int step) {
  Position position{Grid(cell_count(puzzle)), std::vector<Digits>(cell_count(puzzle))};
  const std::vector<Cell> white = white_cells(puzzle);
  for (const Cell cell : white) position.candidates[cell] = Digits::up_to(top_digit(puzzle));
  for (const Cell cell : white) {
    const Digit digit = given_at(puzzle, cell) != 0 || trace.start.empty() ? given_at(puzzle, cell) : trace.start[cell];
    if (digit != 0) apply_step(puzzle, {.place = Placement{cell, digit}}, position);
  }
  for (const Step& made : std::span(trace.steps).first(step)) apply_step(puzzle, made, position);
  return position;
}

void apply_step(const Puzzle& puzzle, const Step& step, Position& position) {
  for (const Marks& marks : step.remove) position.candidates[marks.cell] -= marks.digits;
  if (!step.place) return;
  const Placement placed = *step.place;
  for (const Cell peer : peers_at(puzzle, placed.cell)) position.candidates[peer].remove(placed.digit);
  position.placed[placed.cell] = static_cast<std::uint8_t>(placed.digit);
  position.candidates[placed.cell] = Digits::of(placed.digit);
}

}  // namespace cagepress

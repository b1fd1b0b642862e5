#include "logic/cite.hpp"
#include "logic/techniques/finders.hpp"

namespace cagepress::logic {
namespace {

Digits digits_in(const Board& board, Cells cells) {
  Digits digits;
  for (const Cell cell : cells) digits |= board.at(cell);
  return digits;
}

void lock_digits(const Board& board, Technique technique, int from_index, int to_index, Digits digits, Findings& out) {
  const Geometry::HouseCells& from = board.geometry().houses[from_index];
  const Geometry::HouseCells& to = board.geometry().houses[to_index];
  for (const Digit digit : digits) {
    out.remove(board, (to.mask - from.mask) & board.open(), Digits::of(digit));
    out.conclude(technique, [&](Step& step) {
      step.houses = {from.id, to.id};
      rely_on(step, from.mask - to.mask, Digits::of(digit));
      Locked facts{.digit = digit, .from = from.id, .to = to.id};
      for (const Cell cell : from.mask& to.mask) {
        if (board.at(cell).has(digit)) facts.cells.push_back(cell);
      }
      step.facts = std::move(facts);
    });
  }
}

}  // namespace

// A house must put each digit somewhere. If all its homes lie in a second house, that one has its digit too.
void find_locked_candidates(const Board& board, const Changes& changes, TechniqueSet allowed, Findings& out) {
  const Geometry& geometry = board.geometry();
  const Indices changed = changes.houses();
  for (int box = 2 * geometry.side; box < std::ssize(geometry.houses); ++box) {
    const Cells in_box = geometry.houses[box].mask & board.open();
    Indices lines;
    for (const Cell cell : in_box) lines |= geometry.around[cell].houses & geometry.lines();
    for (const int line : changed.has(box) ? lines : lines& changed) {
      const Cells in_line = geometry.houses[line].mask & board.open();
      const Digits shared = digits_in(board, in_box & in_line);
      const Digits box_only = digits_in(board, in_box - in_line);
      const Digits line_only = digits_in(board, in_line - in_box);
      ++out.work;
      if (allowed.has(Technique::pointing)) {
        lock_digits(board, Technique::pointing, box, line, (shared - box_only) & line_only, out);
      }
      if (allowed.has(Technique::claiming)) {
        lock_digits(board, Technique::claiming, line, box, (shared - line_only) & box_only, out);
      }
    }
  }
}

}  // namespace cagepress::logic

#include "puzzles/logic/cite.hpp"
#include "puzzles/logic/techniques/finders.hpp"

namespace cagepress::logic {
namespace {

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
void find_locked_candidates(const Board& board, const Changes& /*changes*/, TechniqueSet allowed, Findings& out) {
  const Geometry& geometry = board.geometry();
  const int side = geometry.side;
  out.work += 2 * side;
  // The digits that the open cells can take where each line crosses each box.
  std::array<std::array<Digits, largest_side>, 2 * largest_side> crossing{};
  for (const Cell cell : board.open()) {
    const auto [row, column, box] = geometry.around[cell].within;
    crossing[row][box] |= board.at(cell);
    crossing[side + column][box] |= board.at(cell);
  }
  // The digits with homes in more than one box of a line, and in more than one row, or column, of a box.
  std::array<Digits, 2 * largest_side> spread_along{};
  std::array<std::array<Digits, largest_side>, 2> spread_across{};
  for (int direction = 0; direction < 2; ++direction) {
    std::array<Digits, largest_side> in_box{};
    for (int line = direction * side; line < (direction + 1) * side; ++line) {
      Digits in_line;
      for (const int box : geometry.houses[line].boxes) {
        spread_along[line] |= in_line & crossing[line][box];
        in_line |= crossing[line][box];
        spread_across[direction][box] |= in_box[box] & crossing[line][box];
        in_box[box] |= crossing[line][box];
      }
    }
  }
  for (int line = 0; line < 2 * side; ++line) {
    for (const int box : geometry.houses[line].boxes) {
      const Digits along = crossing[line][box] & spread_along[line];
      const Digits across = crossing[line][box] & spread_across[line < side ? 0 : 1][box];
      if (along == across) continue;
      if (allowed.has(Technique::pointing)) {
        lock_digits(board, Technique::pointing, 2 * side + box, line, along - across, out);
      }
      if (allowed.has(Technique::claiming)) {
        lock_digits(board, Technique::claiming, line, 2 * side + box, across - along, out);
      }
    }
  }
}

}  // namespace cagepress::logic

#include "puzzles/logic/tally.hpp"

#include <algorithm>

namespace cagepress::logic {
namespace {

bool keeps_whole_clue(const Cage& cage) {
  return cage.cells.size() == 2 && (cage.operation == Operation::subtract || cage.operation == Operation::divide ||
                                    cage.operation == Operation::hidden);
}

/// 0 if the placed digits do not divide the target.
std::int64_t product_left(const Cage& cage, const Position& position) {
  std::int64_t left = cage.target;
  for (const Cell cell : cage.cells) {
    const Digit digit = position.placed[cell];
    if (digit < 2) continue;
    if (left % digit != 0) return 0;
    left /= digit;
  }
  return left;
}

}  // namespace

void Tally::make_distinct() {
  distinct = true;
  for (int i = 0; i < size; ++i) sees[i] = Indices::below(size) - Indices::of(i);
}

void Tally::link(const Board& board) {
  int pairs = 0;
  for (int i = 0; i < size; ++i) {
    const Cells seen = board.seen_from(cells[i]);
    sees[i] = {};
    for (int j = 0; j < i; ++j) {
      const unsigned apart = seen.has(cells[j]) ? 1 : 0;
      sees[i] |= Indices::from_bits(apart << j);
      sees[j] |= Indices::from_bits(apart << i);
      pairs += static_cast<int>(apart);
    }
  }
  distinct = 2 * pairs == size * (size - 1);
}

Indices Tally::among(Cells set) const {
  unsigned bits = 0;
  for (int i = 0; i < size; ++i) bits |= static_cast<unsigned>(set.has(cells[i])) << i;
  return Indices::from_bits(bits);
}

Goal goal_of(const Cage& cage) {
  if (cage.target == 0) return {.anything = true};
  const int small = static_cast<int>(std::min(cage.target, past_any_sum));
  const Operation operation = cage.operation;
  const bool hidden = operation == Operation::hidden;
  Goal goal;
  if (hidden || operation == Operation::add || operation == Operation::equal) goal.sum = small;
  if (hidden || operation == Operation::multiply) goal.product = cage.target;
  if (keeps_whole_clue(cage)) {
    if (operation != Operation::divide) goal.gap = small;
    if (operation != Operation::subtract) goal.ratio = small;
  }
  return goal;
}

Goal goal_of(const Cage& cage, const Position& position) {
  Goal goal = goal_of(cage);
  if (keeps_whole_clue(cage)) return goal;
  int placed = 0;
  for (const Cell cell : cage.cells) {
    placed += position.placed[cell];
  }
  if (goal.product != 0 && placed != 0) goal.product = product_left(cage, position);
  if (goal.sum) *goal.sum -= placed;
  return goal;
}

std::optional<Tally> tally_of(const Board& board, int cage, const Position& position) {
  const Cage& clue = board.cage(cage);
  std::optional<Tally> tally;
  if (clue.target == 0 && cages_may_repeat(board.puzzle().kind)) return tally;
  tally.emplace();
  tally->goal = goal_of(clue, position);
  const bool whole = keeps_whole_clue(clue);
  for (const Cell cell : clue.cells) {
    if (position.placed[cell] != 0 && !whole) continue;
    if (tally->size == Tally::capacity) {
      tally.reset();
      return tally;
    }
    tally->add(cell, position.candidates[cell]);
  }
  if (board.footprint(cage).distinct) {
    tally->make_distinct();
  } else {
    tally->link(board);
  }
  return tally;
}

}  // namespace cagepress::logic

#include "logic/board.hpp"

#include <algorithm>

namespace cagepress::logic {

void Board::load(const Puzzle& puzzle, const Grid& entries) {
  puzzle_ = &puzzle;
  geometry_ = &geometry_of(puzzle);
  all_digits_ = Digits::up_to(top_digit(puzzle));
  clashes_ = false;
  // A cell is logged on loading, on losing each digit and on being placed; `remove` writes one entry past the end.
  const std::size_t most_changes = cell_count(puzzle) * (top_digit(puzzle) + 2) + 1;
  if (log_.size() < most_changes) log_.resize(most_changes);
  load_cages();
  load_digits(entries);
}

void Board::load_cages() {
  cages_at_.assign(cell_count(*puzzle_), {-1, -1});
  shapes_.assign(puzzle_->cages.size(), Shape{});
  for (int index = 0; index < cage_count(); ++index) {
    Shape& shape = shapes_[index];
    Indices common = Indices::below(most_houses);
    for (const Cell cell : cage(index).cells) {
      cages_at_[cell][cages_at_[cell][0] < 0 ? 0 : 1] = static_cast<std::int16_t>(index);
      if (!has_houses()) continue;
      shape.mask.add(cell);
      shape.houses |= geometry_->around[cell].houses;
      common &= geometry_->around[cell].houses;
    }
    shape.distinct = !cages_may_repeat(puzzle_->kind) || !common.empty();
    if (shape.distinct && std::ssize(cage(index).cells) > all_digits_.size()) clashes_ = true;
  }
}

void Board::load_digits(const Grid& entries) {
  const int cells = cell_count(*puzzle_);
  position_.placed.assign(cells, 0);
  position_.candidates.assign(cells, Digits{});
  placed_in_.fill(Digits{});
  open_ = {};
  open_count_ = 0;
  time_ = 0;
  for (Cell cell = 0; cell < cells; ++cell) {
    if (!has_houses() && cages_at_[cell][0] < 0) continue;
    position_.candidates[cell] = all_digits_;
    log_[time_++] = {static_cast<std::uint16_t>(cell), all_digits_, true};
    ++open_count_;
    if (has_houses()) open_.add(cell);
  }
  if (puzzle_->givens.empty() && entries.empty()) return;

  for (const Change& white : changes_since(0)) {
    const Cell cell = white.cell;
    const Digit given = given_at(*puzzle_, cell);
    const Digit digit = given == 0 && cell < std::ssize(entries) ? entries[cell] : given;
    if (digit == 0) continue;
    if (digit > all_digits_.size() || excluded(cell).has(digit)) {
      clashes_ = true;
      continue;
    }
    mark_placed(cell, digit);
  }
  for (const Change& white : changes_since(0)) position_.candidates[white.cell] -= excluded(white.cell);
}

Cells Board::seen_from(Cell cell) const {
  const int index = cages_at_[cell][0];
  const Cells in_houses = geometry_->around[cell].mask;
  return index < 0 || !shapes_[index].distinct ? in_houses : in_houses | (shapes_[index].mask - Cells::of(cell));
}

std::array<Cells, largest_side> Board::homes() const {
  std::array<Cells, largest_side> homes{};
  for (const Cell cell : open_) {
    for (const Digit digit : at(cell)) homes[digit - 1].add(cell);
  }
  return homes;
}

Digits Board::excluded(Cell cell) const {
  if (!is_open(cell)) return all_digits_ - Digits::of(placed(cell));
  Digits digits;
  if (has_houses()) {
    for (const int house : geometry_->around[cell].houses) digits |= placed_in_[house];
  }
  for (const int index : cages_at_[cell]) {
    if (index < 0 || !shapes_[index].distinct) break;
    for (const Cell peer : cage(index).cells) {
      if (!is_open(peer)) digits.add(placed(peer));
    }
  }
  return digits;
}

void Board::mark_placed(Cell cell, Digit digit) {
  position_.placed[cell] = static_cast<std::uint8_t>(digit);
  position_.candidates[cell] = Digits::of(digit);
  --open_count_;
  if (!has_houses()) return;
  open_ -= Cells::of(cell);
  for (const int house : geometry_->around[cell].houses) placed_in_[house].add(digit);
}

void Board::place(Cell cell, Digit digit) {
  log_[time_++] = {static_cast<std::uint16_t>(cell), at(cell), true};
  mark_placed(cell, digit);
  // `remove`, with its members held in locals: this loop is the solver's hottest.
  const Digits gone = Digits::of(digit);
  Digits* const candidates = position_.candidates.data();
  Change* next = log_.data() + time_;
  for_each_peer(cell, [&](Cell peer) {
    const Digits before = candidates[peer];
    *next = {static_cast<std::uint16_t>(peer), before, false};
    next += static_cast<int>(before.meets(gone));
    candidates[peer] = before - gone;
  });
  time_ = static_cast<int>(next - log_.data());
}

void Board::undo(int time) {
  while (time_ > time) {
    const Change& change = log_[--time_];
    position_.candidates[change.cell] = change.before;
    if (!change.placed) continue;
    if (has_houses()) {
      open_.add(change.cell);
      for (const int house : geometry_->around[change.cell].houses) placed_in_[house].remove(placed(change.cell));
    }
    position_.placed[change.cell] = 0;
    ++open_count_;
  }
}

bool Changes::any_placed() const {
  return std::any_of(log_.begin(), log_.end(), [](const Change& change) { return change.placed; });
}

Indices Changes::houses() const {
  Indices houses;
  if (!board_.has_houses()) return houses;
  for (const Change& change : log_) houses |= board_.geometry().around[change.cell].houses;
  return houses;
}

Cells Changes::cells() const {
  Cells cells;
  for (const Change& change : log_) cells.add(change.cell);
  return cells;
}

}  // namespace cagepress::logic

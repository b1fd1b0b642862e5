#include "puzzles/logic/board.hpp"

#include <algorithm>

namespace cagepress::logic {

void Board::load(const Puzzle& puzzle, const Grid& entries) {
  puzzle_ = &puzzle;
  // Threads share a geometry, and would contend for its count.
  if (const auto& geometry = shared_by_layout<Geometry>(puzzle); geometry != geometry_) geometry_ = geometry;
  side_ = geometry_->side;
  small_ = side_ != 0 && puzzle.rows <= largest_side;
  all_digits_ = Digits::up_to(top_digit(puzzle));
  repeats_ = cages_may_repeat(puzzle.kind);
  clashes_ = false;
  // A cell is logged on loading, on losing each digit and on being placed; `remove` writes one entry past the end.
  const std::size_t most_changes = cell_count(puzzle) * (top_digit(puzzle) + 2) + 1;
  if (log_.size() < most_changes) log_.resize(most_changes);
  load_cages();
  load_signs();
  load_digits(entries);
}

void Board::load_cages() {
  cages_at_.assign(cell_count(*puzzle_), {-1, -1});
  clue_marks_.assign(geometry_->around.size(), 0);
  footprints_.resize(puzzle_->cages.size());
  compact_ = cage_count() <= marks_in_word;
  for (int index = 0; index < cage_count(); ++index) {
    const Cage& clue = cage(index);
    Footprint footprint;
    Houses common = Houses::all();
    for (const Cell cell : clue.cells) {
      cages_at_[cell][cages_at_[cell][0] < 0 ? 0 : 1] = static_cast<std::int16_t>(index);
      if (!has_houses()) continue;
      clue_marks_[cell] = std::uint64_t{1} << (index & (marks_in_word - 1));
      footprint.mask.add(cell);
      footprint.houses |= geometry_->around[cell].houses;
      common &= geometry_->around[cell].houses;
    }
    footprint.distinct = !repeats_ || !common.empty();
    footprint.signature = signature_of(clue, footprint.distinct);
    footprints_[index] = footprint;
    if (clue.cells.size() > largest_side) compact_ = false;
    if (footprint.distinct && std::ssize(clue.cells) > all_digits_.size()) clashes_ = true;
  }
}

void Board::load_signs() {
  for (std::size_t index = 0; index < puzzle_->signs.size(); ++index) {
    const Sign sign = puzzle_->signs[index];
    for (const Cell cell : {sign.smaller, sign.larger}) clue_marks_[cell] |= std::uint64_t{1} << index % marks_in_word;
  }
  chain_ends_ = {};
  if (puzzle_->signs.empty()) return;
  passed_.assign(cell_count(*puzzle_), {});
  for (Cells gained = Cells::of(0); !gained.empty();) {
    gained = {};
    for (const auto [smaller, larger] : puzzle_->signs) {
      const Cells below = passed_[smaller][1] | Cells::of(smaller);
      const Cells above = passed_[larger][0] | Cells::of(larger);
      gained |= (below - passed_[larger][1]) | (above - passed_[smaller][0]);
      passed_[larger][1] |= below;
      passed_[smaller][0] |= above;
    }
  }
  for (const auto [smaller, larger] : puzzle_->signs) {
    chain_ends_[0] |= Cells::of(smaller).only_if(passed_[smaller][0].size() > 1);
    chain_ends_[1] |= Cells::of(larger).only_if(passed_[larger][1].size() > 1);
  }
}

std::uint64_t Board::signature_of(const Cage& cage, bool distinct) const {
  constexpr int target_bits = 24;
  constexpr std::size_t most_linked = 8;  // Whose 28 pairs fit beside the rest.
  const std::size_t size = cage.cells.size();
  if (cage.target >> target_bits != 0 || size > (distinct ? largest_side : most_linked)) return 0;
  std::uint64_t apart = 0;
  for (std::size_t i = 1; i < size && !distinct; ++i) {
    const Houses houses = geometry_->around[cage.cells[i]].houses;
    for (std::size_t j = 0; j < i; ++j) apart = 2 * apart + houses.meets(geometry_->around[cage.cells[j]].houses);
  }
  const std::uint64_t form = size << 4 | static_cast<unsigned>(cage.operation) << 1 | static_cast<unsigned>(distinct);
  return (apart << 8 | form) << target_bits | static_cast<std::uint64_t>(cage.target);
}

void Board::load_white_cells() {
  const int cells = cell_count(*puzzle_);
  position_.placed.assign(cells, 0);
  position_.candidates.assign(cells, all_digits_);
  placed_in_.fill(Digits{});
  seeing_.fill(Cells{});
  wide_open_ = geometry_->cells;
  open_ = small_ ? wide_open_.narrow() : Cells{};
  const Digits all = all_digits_;
  Change* next = log_.data();
  if (small_) {
    for (Cell cell = 0; cell < cells; ++cell) *next++ = {static_cast<std::uint16_t>(cell), all, true};
  } else {
    for (Cell cell = 0; cell < cells; ++cell) {
      if (has_houses() ? !wide_open_.has(cell) : cages_at_[cell][0] < 0) {
        position_.candidates[cell] = {};
      } else {
        *next++ = {static_cast<std::uint16_t>(cell), all, true};
      }
    }
  }
  open_count_ = time_ = static_cast<int>(next - log_.data());
}

void Board::load_digits(const Grid& entries) {
  load_white_cells();
  if (puzzle_->givens.empty() && entries.empty()) return;
  // Gathered first and without a branch, since where givens lie cannot be predicted.
  starting_.resize(time_ + 1);
  std::size_t count = 0;
  for (const Change& white : changes_since(0)) {
    const Cell cell = white.cell;
    const Digit given = given_at(*puzzle_, cell);
    starting_[count] = {cell, cell < std::ssize(entries) && given == 0 ? entries[cell] : given};
    count += static_cast<std::size_t>(starting_[count].digit != 0);
  }
  for (const auto [cell, digit] : std::span(starting_).first(count)) {
    if (digit > all_digits_.size() || (small_ ? seeing_[digit - 1].has(cell) : excluded(cell).has(digit))) {
      clashes_ = true;
    } else {
      mark_placed(cell, digit);
    }
  }
  if (small_) {
    for (const Cell cell : open_) position_.candidates[cell] -= excluded(cell);
  } else {
    for (const Change& white : changes_since(0)) position_.candidates[white.cell] -= excluded(white.cell);
  }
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
  if (has_houses()) geometry_->around[cell].house_list.for_each([&](int house) { digits |= placed_in_[house]; });
  for (const int index : cages_at_[cell]) {
    if (index < 0 || !footprints_[index].distinct) break;
    for (const Cell peer : cage(index).cells) {
      if (!is_open(peer)) digits.add(placed(peer));
    }
  }
  return digits;
}

[[gnu::always_inline]] inline void Board::mark_placed(Cell cell, Digit digit) {
  position_.placed[cell] = static_cast<std::uint8_t>(digit);
  position_.candidates[cell] = Digits::of(digit);
  --open_count_;
  if (!has_houses()) return;
  geometry_->around[cell].house_list.for_each([&](int house) { placed_in_[house].add(digit); });
  if (!small_) return wide_open_.remove(cell);
  open_ -= Cells::of(cell);
  seeing_before_[cell] = seeing_[digit - 1];
  seeing_[digit - 1] |= seen_from(cell);
}

void Board::place(Cell cell, Digit digit) {
  log_[time_++] = {static_cast<std::uint16_t>(cell), at(cell), true};
  mark_placed(cell, digit);
  // `remove`, with its members held in locals: this loop is the solver's hottest.
  const Digits gone = Digits::of(digit);
  Digits* const candidates = position_.candidates.data();
  Change* next = log_.data() + time_;
  const auto take = [&](Cell peer) {
    const Digits before = candidates[peer];
    *next = {static_cast<std::uint16_t>(peer), before, false};
    next += static_cast<int>(before.meets(gone));
    candidates[peer] = before - gone;
  };
  if (small_) {
    for (const Cell peer : (seeing_[digit - 1] - seeing_before_[cell]) & open_) take(peer);
  } else if (has_houses()) {
    for (const Cell peer : geometry_->peers[cell] & wide_open_) take(peer);
  } else {
    for_each_peer(cell, take);
  }
  time_ = static_cast<int>(next - log_.data());
}

void Board::undo(int time) {
  while (time_ > time) {
    const Change& change = log_[--time_];
    position_.candidates[change.cell] = change.before;
    if (!change.placed) continue;
    const Digit digit = placed(change.cell);
    if (has_houses())
      geometry_->around[change.cell].house_list.for_each([&](int house) { placed_in_[house].remove(digit); });
    if (small_) {
      open_.add(change.cell);
      seeing_[digit - 1] = seeing_before_[change.cell];
    } else if (has_houses()) {
      wide_open_.add(change.cell);
    }
    position_.placed[change.cell] = 0;
    ++open_count_;
  }
}

bool Changes::any_placed() const {
  return std::any_of(log_.begin(), log_.end(), [](const Change& change) { return change.placed; });
}

Houses Changes::houses() const {
  Houses houses;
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

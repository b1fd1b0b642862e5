#include "puzzles/kinds/kakuro/draft.hpp"

#include "puzzles/kinds/chance.hpp"

namespace cagepress::kinds::kakuro {

Draft::Draft(const Pattern& pattern, Random& random) : rows_(pattern.height + 1), cols_(pattern.width + 1) {
  std::array<std::int16_t, Pattern::largest_side> down{};
  std::int16_t across = 0;
  const auto new_run = [&] {
    runs_.emplace_back().cells.fill(static_cast<std::int16_t>(cell_count()));
    return static_cast<std::int16_t>(runs_.size() - 1);
  };
  for (int row = 0; row < pattern.height; ++row) {
    for (int column = 0; column < pattern.width; ++column) {
      if (!pattern.white(row, column)) continue;
      if (column == 0 || !pattern.white(row, column - 1)) across = new_run();
      if (row == 0 || !pattern.white(row - 1, column)) down[column] = new_run();
      runs_of_.push_back({across, down[column]});
      for (const int run : runs_of_.back()) runs_[run].cells[runs_[run].length++] = cell_count();
      places_.push_back((row + 1) * cols_ + column + 1);
      digits_.push_back(0);
    }
  }
  std::vector<int> order(cell_count());
  for (int cell = 0; cell < cell_count(); ++cell) order[cell] = cell;
  random.shuffle(order);
  for (const int cell : order) fill(cell, random);
}

// If no digit is free both ways, a chain frees one in the down run; it cannot reach the across run, which lacks that
// digit (König's proof of the edge-colouring theorem).
void Draft::fill(int cell, Random& random) {
  const auto [across, down] = runs_of_[cell];
  const Digits free_across = Digits::up_to(9) - digits_in(across);
  const Digits free_down = Digits::up_to(9) - digits_in(down);
  const bool shared = free_across.meets(free_down);
  const Digit digit = any_of(shared ? free_across & free_down : free_across, random);
  if (!shared) {
    trace(runs_[down].holder[digit], any_of(free_down, random), digits_.size());
    make_move();
  }
  put(cell, digit);
}

bool Draft::consider(int cell, Digit digit) {
  constexpr std::size_t longest_chain = 12;
  return digit != digits_[cell] && trace(cell, digit, longest_chain);
}

bool Draft::trace(int cell, Digit digit, std::size_t longest) {
  move_.cells.assign(1, cell);
  move_.pair_total = digit + digits_[cell];
  for (const int end : {0, 1}) {
    for (int at = cell, way = end;; way ^= 1) {
      const int run = runs_of_[at][way];
      const int next = runs_[run].holder[move_.pair_total - digits_[at]];
      if (next < 0) {
        move_.runs[end] = run;
        move_.totals[end] = total(run) + move_.pair_total - 2 * digits_[at];
        break;
      }
      if (next == cell || move_.cells.size() == longest) return false;
      move_.cells.push_back(next);
      at = next;
    }
  }
  return true;
}

void Draft::make_move() {
  move_.totals = {total(move_.runs[0]), total(move_.runs[1])};
  for (const int cell : move_.cells) lift(cell);
  for (const int cell : move_.cells) put(cell, move_.pair_total - digits_[cell]);
}

/// Takes a cell's digit out of its runs.
void Draft::lift(int cell) {
  for (const int run : runs_of_[cell]) {
    runs_[run].holder[digits_[cell]] = -1;
    runs_[run].digits.remove(digits_[cell]);
    runs_[run].total -= digits_[cell];
  }
}

void Draft::put(int cell, Digit digit) {
  digits_[cell] = static_cast<std::uint8_t>(digit);
  for (const int run : runs_of_[cell]) {
    runs_[run].holder[digit] = static_cast<std::int16_t>(cell);
    runs_[run].digits.add(digit);
    runs_[run].total += digit;
  }
}

Puzzle Draft::puzzle() const {
  Puzzle puzzle{.kind = Kind::kakuro, .rows = rows_, .cols = cols_};
  puzzle.cages.reserve(runs_.size());
  for (const int way : {0, 1}) {
    for (int run = 0; run < run_count(); ++run) {
      if (runs_of_[runs_[run].cells[0]][way] != run) continue;
      Cage& cage = puzzle.cages.emplace_back();
      cage.target = total(run);
      for (const int cell : cells_of(run)) cage.cells.push_back(places_[cell]);
    }
  }
  return puzzle;
}

}  // namespace cagepress::kinds::kakuro

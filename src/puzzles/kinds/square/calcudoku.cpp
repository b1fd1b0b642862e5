#include "puzzles/kinds/square/calcudoku.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "puzzles/kinds/aim.hpp"
#include "puzzles/kinds/square/clue_doubt.hpp"
#include "puzzles/kinds/square/loosen.hpp"

namespace cagepress::kinds::square {
namespace {

/// An index, with a chance in proportion to its weight. Some weight must be positive.
template <std::size_t Count>
int weighted_index(const std::array<int, Count>& weights, Random& random) {
  int left = random.below(std::accumulate(weights.begin(), weights.end(), 0));
  int index = 0;
  while ((left -= weights[index]) >= 0) ++index;
  return index;
}

int lone_cells_allowed(const Request& request) {
  if (is_for_beginners(request)) return (request.rows * request.rows + 3) / (3 + request.difficulty);
  // For sides 3 to 9.
  constexpr std::array easy{3, 4, 5, 4, 7, 8, 9};
  constexpr std::array medium{3, 2, 3, 2, 4, 5, 6};
  constexpr std::array harder{2, 1, 1, 1, 1, 2, 2};
  return (request.level == Level::easy ? easy : request.level == Level::medium ? medium : harder)[request.rows - 3];
}

/// From one cell up.
std::array<int, 5> size_weights_for(const Request& request) {
  if (request.difficulty == 1) return {30, 100};
  if (request.level == Level::easy) return {is_for_beginners(request) ? 30 : 10, 100};
  if (request.level == Level::medium) return {1, 70, 30};
  return {1, 50, 35, 15, request.level > Level::expert ? 3 : 0};
}

unsigned bit_of(Operation operation) { return 1U << static_cast<int>(operation); }

}  // namespace

CalcudokuDraft::CalcudokuDraft(const Request& request, Random& random)
    : fill_(request, random),
      tiling_(request.rows),
      most_cells_(request.difficulty == 1 ? 2 : std::array{2, 3, 4, 4, 5, 5}[static_cast<int>(request.level)]),
      most_lone_cells_(lone_cells_allowed(request)),
      max_clue_(request.max_clue == 0 ? std::numeric_limits<std::int64_t>::max() : request.max_clue),
      hidden_(request.hide_operations),
      only_pairs_(has_only_pairs(request)) {
  // Few pairs divide, and only pairs subtract, so those two are favoured where they fit.
  constexpr std::array favour{2, 4, 2, 9};
  const std::vector<Operation> operations = operations_of(request);
  for (const Operation operation : operations) {
    operation_weights_[static_cast<int>(operation)] = favour[static_cast<int>(operation)];
    if (operation == operations.back() || (request.rows > 4 && !request.teach)) required_ |= bit_of(operation);
  }
  size_weights_ = size_weights_for(request);
  tile(tiling_.all(), random);
  inspect();
  if (only_pairs_) mend(20 * fill_.cell_count(), random);
  // Tries for every ten cells, by level. Sums and differences say little, so `medium` takes the most, and so does
  // `fiendish` where it has only pairs.
  const bool is_loosened = suits_loosening(request);
  const int tightening =
      std::array{0, 30, 5, 5, 4, only_pairs_ ? 30 : is_loosened ? 4 : 8}[static_cast<int>(request.level)];
  if (request.rows >= 7) tighten(fill_.cell_count() * tightening / 10, random);
}

/// Among pairs, a lone cell goes only by wandering until it meets another. That takes many changes, which are far
/// cheaper before the solver has a say, so `change` never lets a flaw back in.
void CalcudokuDraft::mend(int tries, Random& random) {
  for (; tries > 0 && !flaws_.empty(); --tries) {
    CalcudokuDraft next = *this;
    if (next.change(any_of(flaws_, random), random) && next.blemish_ <= blemish_) *this = next;
  }
}

/// Random cages on a large grid seldom give the two steps a way in. Changes that leave the clues fewer digits can be
/// judged without the solver, and save most of its runs.
void CalcudokuDraft::tighten(int tries, Random& random) {
  for (; tries > 0; --tries) {
    CalcudokuDraft next = *this;
    const Cell cell = flaws_.empty() ? random.below(fill_.cell_count()) : any_of(flaws_, random);
    if (!next.change(cell, random)) continue;
    if (next.doubt_around(next.touched_) + next.blemish_ < doubt_around(next.touched_) + blemish_) *this = next;
  }
}

std::int64_t CalcudokuDraft::target(Cells cage, Operation operation) const {
  if (operation == Operation::equal) return fill_[cage.front()];
  if (operation_weights_[static_cast<int>(operation)] == 0) return 0;
  int made = operation == Operation::multiply ? 1 : 0;
  if (operation == Operation::add) {
    for (const Cell cell : cage) made += fill_[cell];
  } else if (operation == Operation::multiply) {
    for (const Cell cell : cage) made *= fill_[cell];
  } else if (cage.size() == 2) {
    const Digits pair{fill_[cage.front()], fill_[*++cage.begin()]};
    if (operation == Operation::subtract) {
      made = pair.highest() - pair.lowest();
    } else if (pair.highest() % pair.lowest() == 0) {
      made = pair.highest() / pair.lowest();
    }
  }
  return made <= max_clue_ ? made : 0;
}

bool CalcudokuDraft::can_be_cage(Cells cage) const {
  if (cage.size() > most_cells_) return false;
  for (int index = 0; index < operation_count; ++index) {
    if (target(cage, static_cast<Operation>(index)) != 0) return true;
  }
  return false;
}

void CalcudokuDraft::draw(Cells cage, Random& random) {
  tiling_.draw(cage);
  touched_ |= cage;
  Operation& operation = operations_[cage.front()];
  operation = Operation::equal;
  if (cage.size() == 1) return;
  auto weights = operation_weights_;
  for (int index = 0; index < operation_count; ++index) {
    if (target(cage, static_cast<Operation>(index)) == 0) weights[index] = 0;
  }
  operation = static_cast<Operation>(weighted_index(weights, random));
}

/// Cuts whole cages into new ones, starting each at the most enclosed cell so that few are left alone.
void CalcudokuDraft::tile(Cells free, Random& random) {
  while (!free.empty()) {
    const Cell cell = tiling_.most_enclosed(free, random);
    const Cells cage = grow(cell, free, random);
    free -= cage;
    draw(cage, random);
    if (cage.size() == 1 && !tiling_.beside(cell).meets(free)) adopt(cell, free, random);
  }
}

Cells CalcudokuDraft::grow(Cell cell, Cells free, Random& random) const {
  const int size = 1 + weighted_index(size_weights_, random);
  Cells cage = Cells::of(cell);
  while (cage.size() < size && tiling_.beside(cage).meets(free)) {
    const Cells next = Cells::of(any_of(tiling_.beside(cage) & free, random));
    if (can_be_cage(cage | next)) cage |= next;
    free -= next;
  }
  return cage;
}

/// Gives a stranded cell to a finished cage beside it, if one has room.
void CalcudokuDraft::adopt(Cell cell, Cells free, Random& random) {
  const Cells neighbours = tiling_.beside(cell) - free;
  const Cells joined = tiling_.cage_at(any_of(neighbours, random)) | Cells::of(cell);
  if (can_be_cage(joined)) draw(joined, random);
}

bool CalcudokuDraft::change(Cell cell, Random& random) {
  touched_ = {};
  const bool was_flawless = flaws_.empty();
  const int choice = random.below(100);
  if (choice < (most_cells_ == 2 ? 40 : 15)) {
    if (!change_digits(cell, random)) return false;
  } else if (choice >= 100 - 20) {
    if (!change_operation(cell, random)) return false;
  } else {
    redraw_around(cell, random);
  }
  inspect();
  return !only_pairs_ || !was_flawless || flaws_.empty();
}

void CalcudokuDraft::redraw_around(Cell cell, Random& random) {
  Cells patch = tiling_.cage_at(cell);
  for (int more = random.between(1, 2); more > 0 && patch != tiling_.all(); --more) {
    patch |= tiling_.cage_at(any_of(tiling_.beside(patch), random));
  }
  tile(patch, random);
}

bool CalcudokuDraft::change_operation(Cell cell, Random& random) {
  const Cells cage = tiling_.cage_at(cell);
  const Operation before = operations_[cage.front()];
  draw(cage, random);
  return operations_[cage.front()] != before;
}

bool CalcudokuDraft::change_digits(Cell cell, Random& random) {
  const Cells changed = fill_.disturb(cell, random).narrow();
  Cells broken;
  for (const Cell link : changed) {
    const Cells cage = tiling_.cage_at(link);
    touched_ |= cage;
    if (target(cage, operations_[cage.front()]) != 0) continue;
    if (can_be_cage(cage)) {
      draw(cage, random);
    } else {
      broken |= cage;
    }
  }
  tile(broken, random);
  return !changed.empty();
}

void CalcudokuDraft::inspect() {
  Cells lone;
  Cells too_large;
  unsigned present = 0;
  // Differences stay the same when the digits are counted from the top, so something else must tell the ends apart.
  bool is_reversible = only_pairs_;
  for (const Cell head : tiling_.heads()) {
    present |= bit_of(operations_[head]);
    if (operations_[head] == Operation::divide) is_reversible = false;
    if (operations_[head] != Operation::equal) continue;
    if (2 * fill_[head] != fill_.side() + 1) is_reversible = false;
    lone.add(head);
    if (fill_[head] > max_clue_) too_large.add(head);
  }
  const int excess = std::max(0, lone.size() - most_lone_cells_);
  const int missing = std::popcount(required_ & ~present) + static_cast<int>(is_reversible);
  flaws_ = excess > 0 ? lone : !too_large.empty() ? too_large : missing > 0 ? tiling_.all() : Cells{};
  blemish_ = (most_cells_ == 2 ? 16 : 48) * lone.size() + 160 * (excess + too_large.size() + missing);
}

int CalcudokuDraft::doubt_around(Cells cells) const {
  int total = 0;
  for (const Cell head : tiling_.heads() & cells) {
    const Cells cage = tiling_.cage_at(head);
    const Operation operation = operations_[head];
    total += clue_doubt(fill_.side(), operation, cage.size(), target(cage, operation), tiling_.is_straight(cage));
    // Products say the most, and would crowd out the other operations.
    if (operation == Operation::multiply) total += 8 * cage.size();
  }
  return total;
}

void CalcudokuDraft::write(Puzzle& puzzle) const {
  tiling_.write(puzzle);
  for (Cage& cage : puzzle.cages) {
    const Cell head = cage.cells.front();
    const Operation operation = operations_[head];
    cage.target = target(tiling_.cage_at(head), operation);
    cage.operation = hidden_ && operation != Operation::equal ? Operation::hidden : operation;
  }
}

}  // namespace cagepress::kinds::square

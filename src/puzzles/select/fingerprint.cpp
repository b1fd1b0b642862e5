#include "puzzles/select/fingerprint.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "base/random.hpp"
#include "puzzles/model/rules.hpp"

namespace cagepress::select {
namespace {

/// One hash for each of the eight ways to turn and mirror a grid. Bit 0 of the index flips the rows, bit 1 the
/// columns, and bit 2 then exchanges the two.
using Views = std::array<std::uint64_t, 8>;

/// The rectangle that holds the cells for digits. A Kakuro's clue row and column stay put when it is turned.
struct Bounds {
  int top = std::numeric_limits<int>::max();
  int left = std::numeric_limits<int>::max();
  int bottom = 0;
  int right = 0;
};

Bounds bounds_of(const Puzzle& puzzle) {
  if (!has_runs(puzzle.kind) || puzzle.cages.empty()) return {0, 0, puzzle.rows - 1, puzzle.cols - 1};
  Bounds bounds;
  for (const Cage& run : puzzle.cages) {
    for (const Cell cell : run.cells) {
      const int row = row_of(puzzle, cell);
      const int column = column_of(puzzle, cell);
      bounds = {std::min(bounds.top, row), std::min(bounds.left, column), std::max(bounds.bottom, row),
                std::max(bounds.right, column)};
    }
  }
  return bounds;
}

/// A hash for each row and column that any grid has.
constexpr auto place_hashes = [] {
  std::array<std::array<std::uint64_t, largest_kakuro_side>, largest_kakuro_side> hashes{};
  for (int down = 0; down < largest_kakuro_side; ++down) {
    for (int across = 0; across < largest_kakuro_side; ++across) hashes[down][across] = mix(down, across);
  }
  return hashes;
}();

std::uint64_t pair_hash(int down, int across, std::size_t view) {
  return (view & 4) == 0 ? place_hashes[down][across] : place_hashes[across][down];
}

/// Sums stand for sets, since their order does not matter.
void add_cell(Views& group, const Puzzle& puzzle, const Bounds& bounds, Cell cell) {
  const int row = row_of(puzzle, cell);
  const int column = column_of(puzzle, cell);
  const std::array downs{row - bounds.top, bounds.bottom - row};
  const std::array acrosses{column - bounds.left, bounds.right - column};
  for (std::size_t view = 0; view < group.size(); ++view)
    group[view] += pair_hash(downs[view & 1], acrosses[(view >> 1) & 1], view);
}

void add_group(Views& whole, const Views& group, std::uint64_t label) {
  for (std::size_t view = 0; view < whole.size(); ++view) whole[view] += mix(group[view], label);
}

struct HouseViews {
  explicit HouseViews(const Puzzle& puzzle) {
    for (const House house : houses_of(puzzle)) {
      Views group{};
      for (const Cell cell : cells_of(puzzle, house)) add_cell(group, puzzle, bounds_of(puzzle), cell);
      add_group(views, group, 0);
    }
  }

  Views views{};
};

}  // namespace

Fingerprint fingerprint(const Puzzle& puzzle) {
  const Bounds bounds = bounds_of(puzzle);
  Views whole = shared_by_layout<HouseViews>(puzzle)->views;
  for (std::size_t view = 0; view < whole.size(); ++view) {
    const std::uint64_t size = pair_hash(bounds.bottom - bounds.top, bounds.right - bounds.left, view);
    whole[view] = mix(mix(size, whole[view]), static_cast<int>(puzzle.kind));
  }
  for (const Cage& cage : puzzle.cages) {
    Views group{};
    for (const Cell cell : cage.cells) add_cell(group, puzzle, bounds, cell);
    const Operation operation = cage.cells.size() == 1 ? Operation::equal : cage.operation;
    add_group(whole, group, mix(static_cast<int>(operation), cage.target));
  }
  for (const Sign sign : puzzle.signs) {
    Views smaller{};
    Views larger{};
    add_cell(smaller, puzzle, bounds, sign.smaller);
    add_cell(larger, puzzle, bounds, sign.larger);
    for (std::size_t view = 0; view < whole.size(); ++view) whole[view] += mix(smaller[view], larger[view]);
  }
  if (!puzzle.givens.empty()) {
    std::array<Views, largest_sudoku_side> homes{};
    for (Cell cell = 0; cell < cell_count(puzzle); ++cell) {
      if (puzzle.givens[cell] != 0) add_cell(homes[puzzle.givens[cell] - 1], puzzle, bounds, cell);
    }
    const bool labelled = !traits_of(puzzle.kind).digits_are_names;
    for (Digit digit = 1; digit <= largest_sudoku_side; ++digit) {
      if (homes[digit - 1] != Views{}) add_group(whole, homes[digit - 1], labelled ? digit : 0);
    }
  }
  return *std::min_element(whole.begin(), whole.end());
}

}  // namespace cagepress::select

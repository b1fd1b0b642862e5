#include "puzzles/model/houses.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bitset>

namespace cagepress {
namespace {

class HouseListing {
 public:
  explicit HouseListing(const Puzzle& puzzle) : cols_(puzzle.cols), side_(house_layout(puzzle).side) {
    if (side_ == 0) return;
    at.resize(side_ * side_);
    side_ = grid_side(puzzle);
    numbers_.resize(slot_of({.grid = static_cast<int>(puzzle.grids.size()) + 1}));
    if (puzzle.grids.empty()) add_grid(puzzle, 0, 0);
    for (int grid = 1; grid <= std::ssize(puzzle.grids); ++grid) add_grid(puzzle, grid, puzzle.grids[grid - 1]);
  }

  int number_of(House house) const { return numbers_[slot_of(house)]; }

  std::vector<House> houses;
  std::vector<std::vector<Cell>> cells;  ///< By house number.
  std::vector<std::vector<House>> at;    ///< By cell.

 private:
  int slot_of(House house) const {
    constexpr int shapes = static_cast<int>(House::Shape::window) + 1;
    return (house.grid * shapes + static_cast<int>(house.shape)) * (side_ + 1) + house.index;
  }

  void add_grid(const Puzzle& puzzle, int grid, Cell corner) {
    using enum House::Shape;
    tile({row, 0, grid}, corner, 1);
    tile({column, 0, grid}, corner, side_);
    if (!has_boxes(puzzle.kind)) return;
    if (puzzle.regions.empty()) tile({box, 0, grid}, corner, puzzle.box_rows);
    for (int index = 0; index < side_ && !puzzle.regions.empty(); ++index) {
      std::vector<Cell> held;
      for (Cell cell = 0; cell < std::ssize(at); ++cell) {
        if (puzzle.regions[cell] == index + 1) held.push_back(cell);
      }
      add({region, index}, std::move(held));
    }
    if (puzzle.diagonals) {
      add({diagonal, 0}, block(0, 1, cols_ + 1));
      add({diagonal, 1}, block(side_ - 1, 1, cols_ - 1));
    }
    for (int index = 0; index < 4 && puzzle.windows; ++index) {
      add({window, index}, block((1 + index / 2 * 4) * cols_ + 1 + index % 2 * 4, 3, cols_));
    }
  }

  /// Covers a grid with rectangles that are `tall` cells high.
  void tile(House house, Cell corner, int tall) {
    const int wide = side_ / tall;
    for (; house.index < side_; ++house.index) {
      add(house, block(corner + house.index / tall * tall * cols_ + house.index % tall * wide, wide, cols_));
    }
  }

  /// A house's worth of cells, in stretches that are `wide` long and start `stride` apart.
  std::vector<Cell> block(Cell first, int wide, int stride) const {
    std::vector<Cell> held(side_);
    for (int i = 0; i < side_; ++i) held[i] = first + i / wide * stride + i % wide;
    return held;
  }

  void add(House house, std::vector<Cell> held) {
    const auto shared = house.grid > 1 ? std::ranges::find(cells, held) : cells.end();
    numbers_[slot_of(house)] = static_cast<int>(shared - cells.begin());
    if (shared != cells.end()) return;
    for (const Cell cell : held) at[cell].push_back(house);
    houses.push_back(house);
    cells.push_back(std::move(held));
  }

  int cols_;
  int side_;
  std::vector<int> numbers_;
};

const HouseListing& listing_of(const Puzzle& puzzle) { return *shared_by_layout<HouseListing>(puzzle); }

}  // namespace

const std::vector<House>& houses_of(const Puzzle& puzzle) { return listing_of(puzzle).houses; }

const std::vector<Cell>& cells_of(const Puzzle& puzzle, House house) {
  const HouseListing& listing = listing_of(puzzle);
  return listing.cells[listing.number_of(house)];
}

int house_number(const Puzzle& puzzle, House house) { return listing_of(puzzle).number_of(house); }

std::span<const House> houses_at(const Puzzle& puzzle, Cell cell) {
  if (!has_lines(puzzle.kind)) return {};
  return listing_of(puzzle).at[cell];
}

std::string id_of(House house) {
  constexpr std::array shapes{"row", "column", "box", "region", "diagonal", "window"};
  const std::string grid = house.grid == 0 ? "" : fmt::format("grid {} ", house.grid);
  return fmt::format("{}{} {}", grid, shapes[static_cast<int>(house.shape)], house.index + 1);
}

bool are_peers(const Puzzle& puzzle, Cell one, Cell other) {
  return std::ranges::count(peers_at(puzzle, one), other) != 0;
}

std::vector<Cell> peers_at(const Puzzle& puzzle, Cell cell) {
  std::vector<Cell> peers;
  peers.reserve(std::size_t{4} * largest_side);
  std::bitset<std::size_t{largest_kakuro_side} * largest_kakuro_side> taken;
  taken.set(cell);
  const auto take = [&](const std::vector<Cell>& cells) {
    for (const Cell peer : cells) {
      if (!taken[peer]) peers.push_back(peer);
      taken[peer] = true;
    }
  };
  for (const House house : houses_at(puzzle, cell)) take(cells_of(puzzle, house));
  if (cages_may_repeat(puzzle.kind)) return peers;
  for (const Cage& cage : puzzle.cages) {
    if (std::ranges::count(cage.cells, cell) != 0) take(cage.cells);
  }
  return peers;
}

}  // namespace cagepress

#include "puzzles/model/houses.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace cagepress {
namespace {

struct HouseListing {
  explicit HouseListing(const Puzzle& puzzle) {
    const auto [side, box_rows] = house_layout(puzzle);
    at.resize(side * side);
    tile(House::Shape::row, side, 1);
    tile(House::Shape::column, side, side);
    if (box_rows != 0) tile(House::Shape::box, side, box_rows);
  }

  /// Covers the grid with rectangles that are `tall` cells high.
  void tile(House::Shape shape, int side, int tall) {
    for (int index = 0; index < side; ++index) {
      const int wide = side / tall;
      const Cell corner = index / tall * tall * side + index % tall * wide;
      houses.push_back({shape, index});
      cells.emplace_back();
      for (int i = 0; i < side; ++i) cells.back().push_back(corner + i / wide * side + i % wide);
      for (const Cell cell : cells.back()) at[cell].push_back(houses.back());
    }
  }

  std::vector<House> houses;
  std::vector<std::vector<Cell>> cells;  ///< By house number.
  std::vector<std::vector<House>> at;    ///< By cell.
};

}  // namespace

const std::vector<House>& houses_of(const Puzzle& puzzle) { return shared_by_layout<HouseListing>(puzzle).houses; }

const std::vector<Cell>& cells_of(const Puzzle& puzzle, House house) {
  return shared_by_layout<HouseListing>(puzzle).cells[house_number(puzzle, house)];
}

int house_number(const Puzzle& puzzle, House house) {
  return static_cast<int>(house.shape) * puzzle.rows + house.index;
}

std::span<const House> houses_at(const Puzzle& puzzle, Cell cell) {
  if (!has_lines(puzzle.kind)) return {};
  return shared_by_layout<HouseListing>(puzzle).at[cell];
}

std::string id_of(House house) {
  return fmt::format("{} {}", std::array{"row", "column", "box"}[static_cast<int>(house.shape)], house.index + 1);
}

bool are_peers(const Puzzle& puzzle, Cell one, Cell other) {
  return std::ranges::count(peers_at(puzzle, one), other) != 0;
}

std::vector<Cell> peers_at(const Puzzle& puzzle, Cell cell) {
  std::vector<Cell> peers;
  const auto take = [&](const std::vector<Cell>& cells) {
    for (const Cell peer : cells) {
      if (peer != cell && std::ranges::count(peers, peer) == 0) peers.push_back(peer);
    }
  };
  for (const House house : houses_at(puzzle, cell)) take(cells_of(puzzle, house));
  for (const Cage& cage : puzzle.cages) {
    if (!cages_may_repeat(puzzle.kind) && std::ranges::count(cage.cells, cell) != 0) take(cage.cells);
  }
  return peers;
}

}  // namespace cagepress

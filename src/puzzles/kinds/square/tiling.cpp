#include "puzzles/kinds/square/tiling.hpp"

namespace cagepress::kinds::square {
namespace {

constexpr auto edge_neighbours = [] {
  std::array<std::array<Cells, most_cells>, largest_side + 1> tables{};
  for (int side = 1; side <= largest_side; ++side) {
    for (Cell cell = 0; cell < side * side; ++cell) {
      Cells& near = tables[side][cell];
      if (cell >= side) near.add(cell - side);
      if (cell < side * (side - 1)) near.add(cell + side);
      if (cell % side != 0) near.add(cell - 1);
      if (cell % side != side - 1) near.add(cell + 1);
    }
  }
  return tables;
}();

}  // namespace

Tiling::Tiling(int side) : beside_(&edge_neighbours[side]), side_(side) {
  for (Cell cell = 0; cell < side * side; ++cell) {
    cages_[cell] = Cells::of(cell);
    all_.add(cell);
  }
  heads_ = all_;
}

Cells Tiling::beside(Cells cells) const {
  Cells near;
  for (const Cell cell : cells) near |= beside(cell);
  return near - cells;
}

bool Tiling::is_connected(Cells cells) const {
  for (Cells edge = Cells::of(cells.front()); !edge.empty(); edge = beside(edge) & cells) cells -= edge;
  return cells.empty();
}

bool Tiling::is_straight(Cells cells) const {
  bool across = false;
  bool down = false;
  for (const Cell cell : cells) {
    const Cells near = beside(cell) & cells;
    across |= near.has(cell + 1);
    down |= near.has(cell + side_);
  }
  return !(across && down);
}

Cell Tiling::most_enclosed(Cells cells, Random& random) const {
  std::array<Cells, 5> by_neighbours{};
  for (const Cell cell : cells) by_neighbours[(beside(cell) & cells).size()].add(cell);
  int fewest = 0;
  while (by_neighbours[fewest].empty()) ++fewest;
  return any_of(by_neighbours[fewest], random);
}

void Tiling::draw(Cells cage) {
  for (const Cell cell : cage) cages_[cell] = cage;
  heads_ -= cage;
  heads_.add(cage.front());
}

void Tiling::write(Puzzle& puzzle) const {
  puzzle.cages.resize(count());
  auto cage = puzzle.cages.begin();
  for (const Cell head : heads_) {
    cage->cells.clear();
    cage->cells.reserve(6);
    for (const Cell cell : cages_[head]) cage->cells.push_back(cell);
    ++cage;
  }
}

}  // namespace cagepress::kinds::square

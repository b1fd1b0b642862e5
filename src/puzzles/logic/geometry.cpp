#include "puzzles/logic/geometry.hpp"

#include <algorithm>

namespace cagepress::logic {
namespace {

/// For each house, those that overlap it or touch it edge to edge.
std::vector<Indices> touching(const Geometry& geometry) {
  std::vector<Indices> near(geometry.houses.size());
  const int side = geometry.side;
  for (Cell cell = 0; cell < side * side; ++cell) {
    for (const Cell next : {cell % side == 0 ? -1 : cell - 1, cell - side}) {
      if (next < 0) continue;
      for (const int house : geometry.around[cell].houses) near[house] |= geometry.around[next].houses;
      for (const int house : geometry.around[next].houses) near[house] |= geometry.around[cell].houses;
    }
  }
  return near;
}

bool joined(Indices houses, const std::vector<Indices>& near) {
  Indices reached = Indices::of(houses.lowest());
  for (int pass = 1; pass < houses.size(); ++pass) {
    for (const int house : reached) reached |= near[house] & houses;
  }
  return reached == houses;
}

void add_region(Geometry& geometry, int first_house, Indices chosen) {
  Region region{.shape = first_house / geometry.side, .chosen = chosen};
  for (const int index : chosen) {
    region.houses.add(first_house + index);
    region.cells |= geometry.houses[first_house + index].mask;
  }
  const auto same = [&](const Region& other) { return other.cells == region.cells; };
  if (std::none_of(geometry.regions.begin(), geometry.regions.end(), same)) geometry.regions.push_back(region);
}

void add_regions(Geometry& geometry) {
  const int side = geometry.side;
  const std::vector<Indices> near = touching(geometry);
  for (int size = 1; size <= side / 2; ++size) {
    for (int first = 0; first < std::ssize(geometry.houses); first += side) {
      for (unsigned bits = 1; bits < 1U << side; ++bits) {
        const Indices chosen = Indices::from_bits(bits);
        if (chosen.size() == size && joined(Indices::from_bits(bits << first), near))
          add_region(geometry, first, chosen);
      }
    }
  }
  if (geometry.layout.box_rows != 0) add_region(geometry, 0, Indices::below(side));
}

}  // namespace

Geometry::Geometry(const Puzzle& puzzle) : layout(house_layout(puzzle)), side(layout.side), around(side * side) {
  for (const House id : houses_of(puzzle)) {
    const auto number = static_cast<std::uint8_t>(houses.size());
    HouseCells& house = houses.emplace_back(HouseCells{.id = id, .cells = cells_of(puzzle, id)});
    house.mask = Cells::of(house.cells);
    for (const Cell cell : house.cells) {
      Neighbours& near = around[cell];
      near.houses.add(number);
      std::fill(near.house_list.begin() + static_cast<int>(id.shape), near.house_list.end(), number);
      near.within[static_cast<int>(id.shape)] = static_cast<std::uint8_t>(id.index);
      near.mask |= house.mask - Cells::of(cell);
    }
  }
  for (Neighbours& near : around) {
    for (const Cell cell : near.mask) near.cells.push_back(static_cast<std::uint8_t>(cell));
  }
  for (HouseCells& house : houses) {
    for (const Cell cell : house.cells) house.boxes.add(around[cell].within[2]);
  }
  add_regions(*this);
}

}  // namespace cagepress::logic

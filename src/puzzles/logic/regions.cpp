#include "puzzles/logic/regions.hpp"

#include <algorithm>

namespace cagepress::logic {
namespace {

/// For each house, those that overlap it or touch it edge to edge.
std::vector<Houses> touching(const Geometry& geometry) {
  std::vector<Houses> near(geometry.houses.size());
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

bool joined(Houses houses, const std::vector<Houses>& near) {
  Houses reached = Houses::of(houses.lowest());
  for (int pass = 1; pass < houses.size(); ++pass) {
    for (const int house : reached) reached |= near[house] & houses;
  }
  return reached == houses;
}

std::vector<Regions::Division> divisions_of(const Geometry& geometry) {
  std::vector<Regions::Division> divisions;
  for (int number = 0; number < std::ssize(geometry.houses); ++number) {
    const Geometry::HouseCells& house = geometry.houses[number];
    if (house.id.index == 0 || house.id.shape == House::Shape::diagonal)
      divisions.push_back({.first_house = number, .rest = geometry.cells.narrow()});
    ++divisions.back().count;
    divisions.back().rest -= house.mask;
  }
  return divisions;
}

}  // namespace

Regions::Regions(const Puzzle& puzzle) {
  const Geometry& geometry = geometry_of(puzzle);
  divisions = divisions_of(geometry);
  const auto houses_in = [&](int division, Indices chosen) {
    return Houses::from_bits(std::uint64_t{chosen.bits()} << divisions[division].first_house);
  };
  const auto add = [&](int division, Indices chosen) {
    Region region{.houses = houses_in(division, chosen), .division = division, .chosen = chosen};
    for (const int house : region.houses) region.cells |= geometry.houses[house].mask;
    if (std::ranges::find(list, region.cells, &Region::cells) == list.end()) list.push_back(region);
  };
  const std::vector<Houses> near = touching(geometry);
  for (int size = 1; size <= geometry.side / 2; ++size) {
    for (int division = 0; division < std::ssize(divisions); ++division) {
      for (unsigned bits = 1; bits < 1U << divisions[division].count; ++bits) {
        const Indices chosen = Indices::from_bits(bits);
        if (chosen.size() == size && joined(houses_in(division, chosen), near)) add(division, chosen);
      }
    }
  }
  if (has_boxes(puzzle.kind)) add(0, Indices::below(geometry.side));
  lone_houses = std::ranges::count_if(list, [](const Region& region) { return region.houses.single(); });
}

}  // namespace cagepress::logic

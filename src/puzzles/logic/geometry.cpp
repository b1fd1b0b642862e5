#include "puzzles/logic/geometry.hpp"

#include <algorithm>
#include <mutex>

namespace cagepress::logic {
namespace {

/// Whether the chosen houses, laid out `across` to a row, touch edge to edge.
bool joined(Indices chosen, int across) {
  Indices reached = Indices::of(chosen.front());
  for (int pass = 1; pass < chosen.size(); ++pass) {
    for (const int a : reached) {
      for (const int b : chosen) {
        if (std::abs(a / across - b / across) + std::abs(a % across - b % across) == 1) reached.add(b);
      }
    }
  }
  return reached == chosen;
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

void add_regions(Geometry& geometry, const Puzzle& puzzle) {
  const int side = geometry.side;
  for (int size = 1; size <= side / 2; ++size) {
    for (int first = 0; first < std::ssize(geometry.houses); first += side) {
      const int across = first < 2 * side ? side : side / puzzle.box_cols;
      for (unsigned bits = 1; bits < 1U << side; ++bits) {
        const Indices chosen = Indices::from_bits(bits);
        if (chosen.size() == size && joined(chosen, across)) add_region(geometry, first, chosen);
      }
    }
  }
  if (has_boxes(puzzle.kind)) add_region(geometry, 0, Indices::below(side));
}

Geometry build_geometry(const Puzzle& puzzle) {
  Geometry geometry{.side = puzzle.rows};
  geometry.around.resize(cell_count(puzzle));
  for (const House id : houses_of(puzzle)) {
    Geometry::HouseCells house{.id = id, .cells = cells_of(puzzle, id)};
    for (const Cell cell : house.cells) house.mask.add(cell);
    for (const Cell cell : house.cells) {
      geometry.around[cell].houses.add(static_cast<int>(geometry.houses.size()));
      auto& list = geometry.around[cell].house_list;
      std::fill(list.begin() + static_cast<int>(id.shape), list.end(),
                static_cast<std::uint8_t>(geometry.houses.size()));
      geometry.around[cell].within[static_cast<int>(id.shape)] = static_cast<std::uint8_t>(id.index);
      geometry.around[cell].mask |= house.mask - Cells::of(cell);
    }
    geometry.houses.push_back(std::move(house));
  }
  for (Geometry::Neighbours& around : geometry.around) {
    for (const Cell cell : around.mask) around.cells.push_back(static_cast<std::uint8_t>(cell));
  }
  for (Geometry::HouseCells& house : geometry.houses) {
    for (const Cell cell : house.cells) house.boxes.add(geometry.around[cell].within[2]);
  }
  add_regions(geometry, puzzle);
  return geometry;
}

}  // namespace

const Geometry& geometry_of(const Puzzle& puzzle) {
  static const Geometry no_houses;
  if (puzzle.kind == Kind::kakuro) return no_houses;
  struct Slot {
    std::once_flag built;
    Geometry geometry;
  };
  static std::array<std::array<Slot, largest_side + 1>, largest_side + 1> slots;
  Slot& slot = slots[puzzle.rows][has_boxes(puzzle.kind) ? puzzle.box_rows : 0];
  std::call_once(slot.built, [&] { slot.geometry = build_geometry(puzzle); });
  return slot.geometry;
}

}  // namespace cagepress::logic

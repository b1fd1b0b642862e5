#pragma once

#include <span>
#include <vector>

#include "puzzles/logic/geometry.hpp"

namespace cagepress::logic {

/// Houses of one shape that lie together, and whose total is therefore known.
struct Region {
  Houses houses{};
  int division = 0;
  Indices chosen{};  ///< The same houses, numbered within that.
  Cells cells{};
};

enum class Reach : std::uint8_t { one_house, several_houses };

/// What the rule of 45 adds up, in a grid of up to 9×9.
struct Regions {
  /// Houses that do not overlap: the rows, the columns, the boxes, one diagonal or the windows.
  struct Division {
    int first_house = 0;
    int count = 0;
    Cells rest{};  ///< In none of them.
  };
  static constexpr int most_divisions = 6;

  explicit Regions(const Puzzle& puzzle);

  std::span<const Region> of(Reach reach) const {
    return reach == Reach::one_house ? std::span(list).first(lone_houses) : std::span(list).subspan(lone_houses);
  }

  std::vector<Division> divisions{};
  /// Every house, and every band of lines or joined group of boxes up to half the grid, smallest first. A larger
  /// region would repeat what the rest of the grid says, so only the whole grid follows them.
  std::vector<Region> list{};
  std::size_t lone_houses = 0;
};

/// They last as `shared_by_layout` says.
inline const Regions& regions_of(const Puzzle& puzzle) { return *shared_by_layout<Regions>(puzzle); }

}  // namespace cagepress::logic

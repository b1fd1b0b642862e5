#pragma once

#include <array>
#include <cstdint>

#include "cagepress/puzzle.hpp"

namespace cagepress {

/// What a kind's `Puzzle::cages` are.
enum class Cages : std::uint8_t {
  none,
  sums,        ///< Any shape, with a total and no repeated digit.
  runs,        ///< Straight, with a total and no repeated digit. A cell in no run is a block.
  arithmetic,  ///< Any shape, with any operation. Digits may repeat.
};

/// What the puzzles of one kind have. Code asks this, rather than which kind a puzzle is.
struct Traits {
  bool lines = false;  ///< The grid is square, and its rows and columns are houses.
  bool boxes = false;  ///< Its boxes are houses.
  Cages cages = Cages::none;
};

/// In the order of `Kind`.
inline constexpr std::array<Traits, 4> kind_traits{{
    {.lines = true, .cages = Cages::arithmetic},
    {.cages = Cages::runs},
    {.lines = true, .boxes = true, .cages = Cages::sums},
    {.lines = true, .boxes = true},
}};

constexpr const Traits& traits_of(Kind kind) { return kind_traits[static_cast<std::size_t>(kind)]; }

constexpr bool has_lines(Kind kind) { return traits_of(kind).lines; }
constexpr bool has_boxes(Kind kind) { return traits_of(kind).boxes; }
/// Of any sort, runs included.
constexpr bool has_cages(Kind kind) { return traits_of(kind).cages != Cages::none; }
constexpr bool has_sum_cages(Kind kind) { return traits_of(kind).cages == Cages::sums; }
constexpr bool has_runs(Kind kind) { return traits_of(kind).cages == Cages::runs; }
constexpr bool has_operations(Kind kind) { return traits_of(kind).cages == Cages::arithmetic; }
constexpr bool cages_may_repeat(Kind kind) { return has_operations(kind); }

}  // namespace cagepress

#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "base/random.hpp"

namespace cagepress::kinds::kakuro {

/// Which cells of a Kakuro are white, its clue row and column aside.
struct Pattern {
  static constexpr int largest_side = 30;

  int height = 0;
  int width = 0;
  std::array<std::uint32_t, largest_side + 10> rows{};  ///< Bit 0 is the left column. Rows past `height` are 0.

  bool white(int row, int column) const { return (rows[row] >> column & 1U) != 0; }
};

/// A connected, 180° symmetric pattern with runs of 2 to 9 cells, about three quarters white and with a mean run near
/// four where the grid has room. Sides are 4 to 30. Nothing, rarely, if the try fails.
std::optional<Pattern> draw_pattern(int height, int width, Random& random);

}  // namespace cagepress::kinds::kakuro

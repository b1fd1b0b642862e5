#pragma once

#include <bit>
#include <compare>
#include <cstdint>

#include "cagepress/puzzle.hpp"

namespace cagepress::search {

inline constexpr int most_square_cells = 81;

/// Some cells of a grid up to 9×9. Iterates in reading order.
class CellSet {
 public:
  static constexpr CellSet of(Cell cell) {
    CellSet set;
    set.add(cell);
    return set;
  }

  constexpr void add(Cell cell) { (cell < 64 ? low_ : high_) |= std::uint64_t{1} << (cell & 63); }
  constexpr bool has(Cell cell) const { return (((cell < 64 ? low_ : high_) >> (cell & 63)) & 1) != 0; }
  constexpr bool empty() const { return (low_ | high_) == 0; }
  constexpr int size() const { return std::popcount(low_) + std::popcount(high_); }
  constexpr bool covers(CellSet other) const { return (other - *this).empty(); }

  constexpr CellSet operator|(CellSet other) const { return {low_ | other.low_, high_ | other.high_}; }
  constexpr CellSet operator&(CellSet other) const { return {low_ & other.low_, high_ & other.high_}; }
  constexpr CellSet operator-(CellSet other) const { return {low_ & ~other.low_, high_ & ~other.high_}; }
  constexpr CellSet& operator|=(CellSet other) { return *this = *this | other; }
  constexpr CellSet& operator&=(CellSet other) { return *this = *this & other; }
  constexpr CellSet& operator-=(CellSet other) { return *this = *this - other; }
  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the 0 in the generated comparison for a pointer.
  constexpr auto operator<=>(const CellSet&) const = default;

  // A set is its own iterator: it yields its first cell, and advances by dropping it.
  constexpr CellSet begin() const { return *this; }
  static constexpr CellSet end() { return {}; }
  constexpr Cell operator*() const { return low_ != 0 ? std::countr_zero(low_) : 64 + std::countr_zero(high_); }
  constexpr CellSet& operator++() {
    high_ &= high_ - static_cast<std::uint64_t>(low_ == 0);
    low_ &= low_ - 1;
    return *this;
  }

  constexpr CellSet() = default;

 private:
  constexpr CellSet(std::uint64_t low, std::uint64_t high) : low_(low), high_(high) {}

  std::uint64_t low_ = 0;
  std::uint64_t high_ = 0;
};

}  // namespace cagepress::search

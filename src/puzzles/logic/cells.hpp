#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "cagepress/puzzle.hpp"
#include "puzzles/model/small_set.hpp"

namespace cagepress::logic {

/// A set of cells of a grid of up to 9×9, or of its cages by index: numbers below 128. Iterates from low to high.
class Cells {
 public:
  class Iterator {
   public:
    constexpr Iterator(std::uint64_t low, std::uint64_t high) : low_(low), high_(high) {}
    // Without branches: which word comes next cannot be predicted.
    constexpr Cell operator*() const {
      return std::countr_zero(low_ | (high_ & spent())) + static_cast<int>(spent() & 64);
    }
    constexpr Iterator& operator++() {
      high_ &= high_ + spent();
      low_ &= low_ - 1;
      return *this;
    }
    constexpr bool operator!=(const Iterator&) const { return (low_ | high_) != 0; }

   private:
    /// All ones once the low word is empty.
    constexpr std::uint64_t spent() const { return 0 - static_cast<std::uint64_t>(low_ == 0); }

    std::uint64_t low_;
    std::uint64_t high_;
  };

  constexpr Cells() = default;
  static constexpr Cells of(Cell cell) {
    const std::uint64_t bit = std::uint64_t{1} << (cell & 63);
    const std::uint64_t high = bit & (0 - static_cast<std::uint64_t>(cell >> 6));
    return {bit ^ high, high};
  }

  static Cells of(const std::vector<Cell>& list) {
    Cells cells;
    for (const Cell cell : list) cells.add(cell);
    return cells;
  }
  /// 0 to `count - 1`, for a count below 128.
  static constexpr Cells below(int count) {
    const std::uint64_t part = (std::uint64_t{1} << (count & 63)) - 1;
    return count < 64 ? Cells{part, 0} : Cells{~std::uint64_t{0}, part};
  }

  constexpr bool empty() const { return (low_ | high_) == 0; }
  constexpr int size() const { return std::popcount(low_) + std::popcount(high_); }
  constexpr bool has(Cell cell) const { return meets(of(cell)); }
  constexpr bool meets(Cells other) const { return !(*this & other).empty(); }
  constexpr bool covers(Cells other) const { return (other - *this).empty(); }
  /// Of a set that is not empty.
  constexpr Cell front() const { return *begin(); }

  /// These cells or none, with no branch.
  constexpr Cells only_if(bool condition) const {
    const std::uint64_t kept = 0 - static_cast<std::uint64_t>(condition);
    return {low_ & kept, high_ & kept};
  }

  constexpr void add(Cell cell) { *this |= of(cell); }
  constexpr Cells operator|(Cells other) const { return {low_ | other.low_, high_ | other.high_}; }
  constexpr Cells operator&(Cells other) const { return {low_ & other.low_, high_ & other.high_}; }
  constexpr Cells operator-(Cells other) const { return {low_ & ~other.low_, high_ & ~other.high_}; }
  constexpr Cells& operator|=(Cells other) { return *this = *this | other; }
  constexpr Cells& operator&=(Cells other) { return *this = *this & other; }
  constexpr Cells& operator-=(Cells other) { return *this = *this - other; }
  constexpr bool operator==(const Cells&) const = default;

  constexpr Iterator begin() const { return {low_, high_}; }
  constexpr Iterator end() const { return {0, 0}; }

  std::vector<Cell> list() const {
    std::vector<Cell> cells;
    for (const Cell cell : *this) cells.push_back(cell);
    return cells;
  }

 private:
  friend class WideCells;

  constexpr Cells(std::uint64_t low, std::uint64_t high) : low_(low), high_(high) {}
  std::uint64_t low_ = 0;
  std::uint64_t high_ = 0;
};

/// Small indices, below 31: positions within a house, a cage or a list.
using Indices = SmallSet<int, std::uint32_t, 0, 31>;

}  // namespace cagepress::logic

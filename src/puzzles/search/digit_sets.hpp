#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "cagepress/puzzle.hpp"

namespace cagepress::search {

/// The digits that a cell may hold; bit 0 is the digit 1. The counter keeps bare masks so that it can pack them
/// into vectors.
using Mask = std::uint16_t;

constexpr Mask mask_of(int digit) { return static_cast<Mask>(1U << (digit - 1)); }
constexpr Mask mask_up_to(int top) { return static_cast<Mask>((1U << top) - 1); }
constexpr bool several(unsigned mask) { return (mask & (mask - 1)) != 0; }
constexpr int lowest_digit(unsigned mask) { return std::countr_zero(mask) + 1; }
constexpr int highest_digit(unsigned mask) { return 32 - std::countl_zero(mask); }

/// Eight masks, worked on at once by the vector instructions that every 64-bit processor has.
using Lanes = Mask __attribute__((vector_size(16)));

/// The sets of digits that a group of cells with no repeats may hold, eight to a vector; unused lanes are 0.
class DigitSets {
 public:
  /// The most there can be: pairs under a hidden operator, or the 12 ways to a sum beside those to a product.
  static constexpr int capacity = 24;

  DigitSets() = default;
  /// The sets of `cells` digits up to `top` that make `target`, which is not 0.
  DigitSets(Operation operation, std::int64_t target, int cells, int top);

  int size() const { return size_; }
  Mask operator[](int index) const { return sets_[index / 8][index % 8]; }

  /// Keeps in each of up to nine cells the digits that some set can use there. Returns the digits that every set
  /// still possible holds, or `impossible`. A wrong filling is always refused; a second call may narrow further.
  unsigned narrow(std::span<Mask> cells) const;

  static constexpr unsigned impossible = 0xffff;

 private:
  void add(Mask set);

  std::array<Lanes, capacity / 8> sets_{};
  int size_ = 0;
};

/// As `DigitSets::narrow`, for a group with no total: only repeats are refused.
unsigned narrow_distinct(std::span<Mask> cells);

}  // namespace cagepress::search

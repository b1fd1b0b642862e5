#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "puzzles/model/digits.hpp"

namespace cagepress::logic {

/// `digits.sum()` for digits up to 9, with no loop: each mask has the digits in which one binary place is set.
constexpr int total_of(Digits digits) {
  const unsigned bits = digits.bits();
  return std::popcount(bits & 0x155) + 2 * std::popcount(bits & 0x66) + 4 * std::popcount(bits & 0x78) +
         8 * std::popcount(bits & 0x180);
}

/// A set of totals, one bit each. Those past 63 are lost, which is harmless: no house adds to more than 45.
using Totals = std::uint64_t;

inline std::vector<int> list_totals(Totals totals) {
  std::vector<int> list;
  for (; totals != 0; totals &= totals - 1) list.push_back(std::countr_zero(totals));
  return list;
}

/// Every sum of one from each.
inline Totals add_totals(Totals a, Totals b) {
  Totals sums = 0;
  for (; b != 0; b &= b - 1) sums |= a << std::countr_zero(b);
  return sums;
}

/// Every difference, from 0 up, of one of `a` less one of `b`.
inline Totals subtract_totals(Totals a, Totals b) {
  Totals differences = 0;
  for (; b != 0; b &= b - 1) differences |= a >> std::countr_zero(b);
  return differences;
}

}  // namespace cagepress::logic

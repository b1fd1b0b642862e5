#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace cagepress::logic {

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

/// The totals that make `whole` with one of `others`.
inline Totals totals_making_up(int whole, Totals others) {
  Totals rest = 0;
  for (others &= (Totals{2} << whole) - 1; others != 0; others &= others - 1)
    rest |= Totals{1} << (whole - std::countr_zero(others));
  return rest;
}

}  // namespace cagepress::logic

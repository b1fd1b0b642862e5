#pragma once

#include <cstdint>

#include "puzzles/model/small_set.hpp"

namespace cagepress {

/// 1 to 16.
using Digit = int;

class Digits : public SmallSet<Digits, Digit, std::uint16_t, 1> {
 public:
  using SmallSet::SmallSet;

  /// 1 to `top`.
  static constexpr Digits up_to(Digit top) { return from_bits((1U << top) - 1); }
  constexpr int sum() const {
    int total = 0;
    for (const Digit digit : *this) total += digit;
    return total;
  }
};

}  // namespace cagepress

#pragma once

#include <bit>
#include <cstdint>

#include "base/random.hpp"

namespace cagepress::kinds {

/// A random member of a set of cells or digits that is not empty.
template <class Set>
int any_of(Set set, Random& random) {
  auto member = set.begin();
  for (int skip = random.below(set.size()); skip > 0; --skip) ++member;
  return *member;
}

/// How much worse a move may make things and still be kept: Metropolis acceptance in integers. Each further
/// `half_life` of cost is half as likely to be tolerated.
inline int tolerance(Random& random, int half_life) {
  const std::uint64_t bits = random.next();
  return std::countl_zero(bits | 0xffff) * half_life + static_cast<int>((bits & 0xffff) * half_life >> 16);
}

}  // namespace cagepress::kinds

#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "puzzles/model/digits.hpp"

namespace cagepress::logic {

/// A set of sets of the digits 1 to 9, one bit for each of the 512. Adding a digit to every member is a shift, which
/// lets a long run be matched to its cells without listing any permutation.
class DigitSets {
 public:
  constexpr void add(Digits set) { words_[set.bits() >> 6] |= std::uint64_t{1} << (set.bits() & 63); }
  constexpr bool has(Digits set) const { return ((words_[set.bits() >> 6] >> (set.bits() & 63)) & 1U) != 0; }

  constexpr bool empty() const {
    std::uint64_t any = 0;
    for (const std::uint64_t word : words_) any |= word;
    return any == 0;
  }

  constexpr DigitSets& operator&=(const DigitSets& other) {
    for (int i = 0; i < 8; ++i) words_[i] &= other.words_[i];
    return *this;
  }

  /// Every member with one more digit, taken from `digits`.
  DigitSets grown(Digits digits) const;

  /// Keeps the members that one of `digits` grows into a member of `larger`, and returns the digits that do so.
  Digits keep_leading_to(const DigitSets& larger, Digits digits);

  /// The digits that are in every member.
  Digits common() const;

 private:
  std::array<std::uint64_t, 8> words_{};
};

/// The sets of `size` different digits from 1 to 9 that add to `total`. Either may be out of range.
std::span<const Digits> sets_adding_to(int size, int total);

/// The same for every size at once.
const DigitSets& all_sets_adding_to(int total);

/// The sets that hold a digit from 1 to 9.
const DigitSets& all_sets_holding(Digit digit);

}  // namespace cagepress::logic

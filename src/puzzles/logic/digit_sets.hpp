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

  constexpr DigitSets& operator&=(const DigitSets& other) {
    for (int i = 0; i < 8; ++i) words_[i] &= other.words_[i];
    return *this;
  }

  /// Leaves each of up to nine cells the digits that it takes in some filling, with no digit twice, whose set is a
  /// member; and returns the members that have such a filling. If none has, every cell is left empty.
  DigitSets narrow(std::span<Digits> cells) const;

  /// The digits that are in every member.
  Digits common() const;

 private:
  alignas(16) std::array<std::uint64_t, 8> words_{};
};

/// Each set with every digit d turned into 10 - d.
inline constexpr auto mirrored = [] {
  std::array<Digits, 512> table{};
  for (unsigned bits = 0; bits < 512; ++bits) {
    for (const Digit digit : Digits::from_bits(bits)) table[bits].add(10 - digit);
  }
  return table;
}();

/// The sets of `size` different digits from 1 to 9 that add to `total`. Either may be out of range.
std::span<const Digits> sets_adding_to(int size, int total);

/// The same for every size at once.
const DigitSets& all_sets_adding_to(int total);

/// The sets that hold a digit from 1 to 9; or, for 0, every set.
const DigitSets& all_sets_holding(Digit digit);

}  // namespace cagepress::logic

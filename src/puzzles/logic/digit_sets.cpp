#include "puzzles/logic/digit_sets.hpp"

#include <bit>

namespace cagepress::logic {
namespace {

constexpr int highest_total = 45;

using Words = std::uint64_t __attribute__((vector_size(16)));

/// Some of the 512 sets of digits: bit n stands for the set whose mask is n. So the digits 1 to 6 choose the bit of a
/// word, 7 the word of a vector, and 8 and 9 the vector.
using Family = std::array<Words, 4>;

/// Within a word, the sets that lack each of the digits 1 to 6.
constexpr std::array<std::uint64_t, 6> lacking{0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f,
                                               0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff};

std::uint64_t all_bits_if(Digits digits, Digit digit) { return digits.has(digit) ? ~std::uint64_t{0} : 0; }

/// Every set that is one of `family` with one more of `digits`. This and `shrunk` do the same work for any digits,
/// which is quicker than branching on them.
Family grown(const Family& family, Digits digits) {
  const std::uint64_t eight = all_bits_if(digits, 8);
  const std::uint64_t nine = all_bits_if(digits, 9);
  Family next{Words{}, family[0] & eight, family[0] & nine, (family[2] & eight) | (family[1] & nine)};
#pragma GCC unroll 4
  for (int i = 0; i < 4; ++i) next[i] |= Words{0, family[i][0]} & all_bits_if(digits, 7);
#pragma GCC unroll 6
  for (int low = 0; low < 6; ++low) {
    const std::uint64_t movable = lacking[low] & all_bits_if(digits, low + 1);
#pragma GCC unroll 4
    for (int i = 0; i < 4; ++i) next[i] |= (family[i] & movable) << (1 << low);
  }
  return next;
}

/// The sets of `before` that one of `digits` turns into a set of `after`. Leaves in `digits` those that do so.
Family shrunk(const Family& after, const Family& before, Digits& digits) {
  Family kept{};
  unsigned used = 0;
  const auto take = [&](Digit digit, std::uint64_t movable, const Family& moved) {
    movable &= all_bits_if(digits, digit);
    Words any{};
#pragma GCC unroll 4
    for (int i = 0; i < 4; ++i) {
      const Words sets = moved[i] & before[i] & movable;
      kept[i] |= sets;
      any |= sets;
    }
    used |= static_cast<unsigned>((any[0] | any[1]) != 0) << (digit - 1);
  };
#pragma GCC unroll 6
  for (int low = 0; low < 6; ++low) {
    const int by = 1 << low;
    take(low + 1, lacking[low], {after[0] >> by, after[1] >> by, after[2] >> by, after[3] >> by});
  }
  constexpr std::uint64_t all = ~std::uint64_t{0};
  take(7, all, {Words{after[0][1]}, Words{after[1][1]}, Words{after[2][1]}, Words{after[3][1]}});
  take(8, all, {after[1], Words{}, after[3], Words{}});
  take(9, all, {after[2], after[3], Words{}, Words{}});
  digits = Digits::from_bits(used);
  return kept;
}

struct SetList {
  std::array<Digits, 12> sets{};
  int count = 0;
};

constexpr auto set_lists = [] {
  std::array<std::array<SetList, highest_total + 1>, 10> lists{};
  for (unsigned bits = 0; bits < 512; ++bits) {
    const Digits set = Digits::from_bits(bits);
    SetList& list = lists[set.size()][set.sum()];
    list.sets[list.count++] = set;
  }
  return lists;
}();

/// The last stays empty, for totals out of range.
constexpr auto sets_by_total = [] {
  std::array<DigitSets, highest_total + 2> sets{};
  for (unsigned bits = 0; bits < 512; ++bits) sets[Digits::from_bits(bits).sum()].add(Digits::from_bits(bits));
  return sets;
}();

constexpr auto sets_by_digit = [] {
  std::array<DigitSets, 10> sets{};
  for (unsigned bits = 0; bits < 512; ++bits) {
    sets[0].add(Digits::from_bits(bits));
    for (const Digit digit : Digits::from_bits(bits)) sets[digit].add(Digits::from_bits(bits));
  }
  return sets;
}();

}  // namespace

// Forwards, the sets that the first cells can hold; backwards, those of them that can be completed.
[[gnu::flatten]] DigitSets DigitSets::narrow(std::span<Digits> cells) const {
  std::array<Family, 10> prefixes;
  prefixes[0] = {Words{1}};
  for (std::size_t i = 0; i < cells.size(); ++i) prefixes[i + 1] = grown(prefixes[i], cells[i]);
  DigitSets filled = std::bit_cast<DigitSets>(prefixes[cells.size()]);
  filled &= *this;
  auto complete = std::bit_cast<Family>(filled);
  for (std::size_t i = cells.size(); i-- > 0;) complete = shrunk(complete, prefixes[i], cells[i]);
  return filled;
}

Digits DigitSets::common() const {
  unsigned high = 7;
  std::uint64_t places = 0;
  for (unsigned i = 0; i < 8; ++i) {
    if (words_[i] != 0) high &= i;
    places |= words_[i];
  }
  unsigned low = 0;
  for (int bit = 0; bit < 6; ++bit) low |= static_cast<unsigned>((places & lacking[bit]) == 0) << bit;
  return Digits::from_bits(high << 6 | low);
}

std::span<const Digits> sets_adding_to(int size, int total) {
  if (size < 0 || size > 9 || total < 0 || total > highest_total) return {};
  const SetList& list = set_lists[size][total];
  return {list.sets.data(), list.sets.data() + list.count};
}

const DigitSets& all_sets_adding_to(int total) {
  return sets_by_total[total < 0 || total > highest_total ? highest_total + 1 : total];
}

const DigitSets& all_sets_holding(Digit digit) { return sets_by_digit[digit]; }

}  // namespace cagepress::logic

#include "puzzles/logic/digit_sets.hpp"

namespace cagepress::logic {
namespace {

constexpr int highest_total = 45;

/// A set's bit lies in the word named by its digits 7 to 9, at the place named by its digits 1 to 6.
/// These are the places whose sets lack each of 1 to 6.
constexpr std::array<std::uint64_t, 6> lacking{0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f,
                                               0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff};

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
  std::array<DigitSets, 9> sets{};
  for (unsigned bits = 0; bits < 512; ++bits) {
    for (const Digit digit : Digits::from_bits(bits)) sets[digit - 1].add(Digits::from_bits(bits));
  }
  return sets;
}();

}  // namespace

DigitSets DigitSets::grown(Digits digits) const {
  DigitSets result;
  for (const Digit digit : digits& Digits::up_to(6)) {
    const int shift = 1 << (digit - 1);
    const std::uint64_t room = lacking[digit - 1];
    for (int i = 0; i < 8; ++i) result.words_[i] |= (words_[i] & room) << shift;
  }
  if (digits.has(7)) {
    for (const int i : {0, 2, 4, 6}) result.words_[i + 1] |= words_[i];
  }
  if (digits.has(8)) {
    for (const int i : {0, 1, 4, 5}) result.words_[i + 2] |= words_[i];
  }
  if (digits.has(9)) {
    for (const int i : {0, 1, 2, 3}) result.words_[i + 4] |= words_[i];
  }
  return result;
}

Digits DigitSets::keep_leading_to(const DigitSets& larger, Digits digits) {
  std::array<std::uint64_t, 8> kept{};
  unsigned leading = 0;
  for (const Digit digit : digits& Digits::up_to(6)) {
    const int shift = 1 << (digit - 1);
    const std::uint64_t room = lacking[digit - 1];
    std::uint64_t any = 0;
    for (int i = 0; i < 8; ++i) {
      const std::uint64_t members = (larger.words_[i] >> shift) & room & words_[i];
      kept[i] |= members;
      any |= members;
    }
    leading |= static_cast<unsigned>(any != 0) << (digit - 1);
  }
  const auto across_words = [&](Digit digit, int stride, const std::array<int, 4>& words) {
    if (!digits.has(digit)) return;
    std::uint64_t any = 0;
    for (const int i : words) {
      const std::uint64_t members = larger.words_[i + stride] & words_[i];
      kept[i] |= members;
      any |= members;
    }
    leading |= static_cast<unsigned>(any != 0) << (digit - 1);
  };
  across_words(7, 1, {0, 2, 4, 6});
  across_words(8, 2, {0, 1, 4, 5});
  across_words(9, 4, {0, 1, 2, 3});
  words_ = kept;
  return Digits::from_bits(leading);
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

const DigitSets& all_sets_holding(Digit digit) { return sets_by_digit[digit - 1]; }

}  // namespace cagepress::logic

#include "puzzles/kinds/kakuro/run_rules.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "puzzles/logic/digit_sets.hpp"

namespace cagepress::kinds::kakuro {
namespace {

using Words = std::uint64_t __attribute__((vector_size(16)));

/// Some of the 512 sets of digits: bit n stands for the set whose mask is n. So the digits 1 to 6 choose the bit of a
/// word, 7 the word of a vector, and 8 and 9 the vector.
using Family = std::array<Words, 4>;

/// Within a word, the sets that lack each of the digits 1 to 6.
constexpr std::array<std::uint64_t, 6> lacking{0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f,
                                               0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff};

/// Each digit d as 10 - d.
constexpr auto mirrored = [] {
  std::array<std::uint16_t, 512> table{};
  for (unsigned bits = 0; bits < 512; ++bits) {
    for (const Digit digit : Digits::from_bits(bits)) table[bits] |= Digits::of(10 - digit).bits();
  }
  return table;
}();

/// The digits that make `total` with a different one of `digits`.
Digits partners(Digits digits, int total) {
  if (total < 3 || total > 17) return {};
  const unsigned half = total % 2 == 0 ? 1U << (total / 2 - 1) : 0;
  return Digits::from_bits((unsigned{mirrored[digits.bits()]} << total >> 10) & 511 & ~half);
}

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

/// Forwards, the sets that the first cells can hold; backwards, those of them that can be completed.
[[gnu::flatten]] void share_many(int total, std::span<Digits> cells) {
  std::array<Family, 9> prefixes;
  prefixes[0] = {Words{1}};
  for (std::size_t i = 1; i < cells.size(); ++i) prefixes[i] = grown(prefixes[i - 1], cells[i - 1]);
  Family complete{};
  for (const Digits set : logic::sets_adding_to(static_cast<int>(cells.size()), total)) {
    const unsigned bits = set.bits();
    complete[bits / 128][bits / 64 % 2] |= std::uint64_t{1} << bits % 64;
  }
  for (std::size_t i = cells.size(); i-- > 0;) complete = shrunk(complete, prefixes[i], cells[i]);
}

/// For each digit of the first cell, the other two are a pair.
void share_three(int total, std::span<Digits> cells) {
  std::array<Digits, 3> kept{};
  for (const Digit digit : cells[0]) {
    const Digits used = Digits::of(digit);
    const Digits second = (cells[1] - used) & partners(cells[2] - used, total - digit);
    kept[0] |= second.empty() ? Digits{} : used;
    kept[1] |= second;
    kept[2] |= partners(second, total - digit);
  }
  std::copy(kept.begin(), kept.end(), cells.begin());
}

/// `share_many`, remembered: a move changes little, so the same runs are read again and again. Keys are exact, so
/// what a thread remembers never changes a result.
void share_remembering(int total, std::span<Digits> cells) {
  constexpr int slot_bits = 13;
  // The cells go into the two words by turns, below the total. None is empty, so their number is implied.
  using Packed = std::array<std::uint64_t, 2>;
  struct Memory {
    Packed question{};
    Packed answer{};
  };
  thread_local std::vector<Memory> memories(1 << slot_bits);
  const auto packed = [&](std::uint64_t first) {
    Packed bits{first, 0};
    for (const Digits digits : cells) bits = {bits[1], bits[0] << 9 | digits.bits()};
    return bits;
  };
  const Packed question = packed(total);
  Memory& memory = memories[(question[0] * 0x9e3779b97f4a7c15 + question[1] * 0xd1342543de82ef95) >> (64 - slot_bits)];
  if (((memory.question[0] ^ question[0]) | (memory.question[1] ^ question[1])) != 0) {
    share_many(total, cells);
    memory = {question, packed(0)};
    return;
  }
  Packed answer = memory.answer;
  for (std::size_t i = cells.size(); i-- > 0; answer = {answer[1] >> 9, answer[0]}) {
    cells[i] = Digits::from_bits(answer[1] & 511);
  }
}

}  // namespace

void narrow_by_totals(int total, std::span<Digits> cells) {
  Digits placed;
  for (const Digits digits : cells) placed |= digits.single() ? digits : Digits{};
  Digits allowed;
  for (const Digits set : logic::sets_adding_to(static_cast<int>(cells.size()), total)) {
    allowed |= set.covers(placed) ? set : Digits{};
  }
  for (Digits& digits : cells) digits = digits.single() ? digits : (digits & allowed) - placed;
}

bool narrow_by_sharing(int total, std::span<Digits> cells) {
  std::array<Digits, 9> open;
  std::array<std::uint8_t, 9> positions{};
  std::size_t count = 0;
  Digits placed;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const unsigned bits = cells[i].bits();
    const bool single = (bits & (bits - 1)) == 0;
    positions[count] = i;
    count += static_cast<std::size_t>(!single);
    placed |= single ? cells[i] : Digits{};
    total -= single ? cells[i].lowest() : 0;
  }
  if (total < 0 || placed.size() + count != cells.size()) return false;
  if (count == 0) return total == 0;
  for (std::size_t i = 0; i < count; ++i) {
    open[i] = cells[positions[i]] - placed;
    if (open[i].empty()) return false;
  }
  if (count == 1) {
    open[0] &= total >= 1 && total <= 9 ? Digits::of(total) : Digits{};
  } else if (count == 2) {
    open[0] &= partners(open[1], total);
    open[1] = partners(open[0], total);
  } else if (count == 3) {
    share_three(total, {open.data(), count});
  } else {
    share_remembering(total, {open.data(), count});
  }
  for (std::size_t i = 0; i < count; ++i) cells[positions[i]] = open[i];
  return !open[0].empty();
}

}  // namespace cagepress::kinds::kakuro

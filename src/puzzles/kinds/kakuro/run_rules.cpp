#include "puzzles/kinds/kakuro/run_rules.hpp"

#include <bit>

#include "puzzles/logic/digit_sets.hpp"

namespace cagepress::kinds::kakuro {
namespace {

constexpr int highest_run_total = 45;

/// A set of digits for each of eight combinations, which are all worked on at once.
using Lanes = std::int16_t __attribute__((vector_size(16)));

/// By the number of cells and their total: up to twelve combinations, and then empty sets.
constexpr auto combinations_of = [] {
  std::array<std::array<std::array<std::array<std::uint16_t, 8>, 2>, highest_run_total + 1>, 10> table{};
  std::array<std::array<int, highest_run_total + 1>, 10> counts{};
  for (unsigned bits = 0; bits < 512; ++bits) {
    const Digits set = Digits::from_bits(bits);
    const int index = counts[set.size()][set.sum()]++;
    table[set.size()][set.sum()][index / 8][index % 8] = bits;
  }
  return table;
}();

constexpr auto digits_of_combinations = [] {
  std::array<std::array<Digits, highest_run_total + 1>, 10> table{};
  for (unsigned bits = 0; bits < 512; ++bits) {
    const Digits set = Digits::from_bits(bits);
    table[set.size()][set.sum()] |= set;
  }
  return table;
}();

constexpr auto digit_sums = [] {
  std::array<std::uint8_t, 512> table{};
  for (unsigned bits = 0; bits < 512; ++bits) table[bits] = Digits::from_bits(bits).sum();
  return table;
}();

/// By a cell's candidates: if it is placed, its digit in the low nine bits; if open, all of the next nine.
constexpr auto placed_or_open = [] {
  std::array<std::uint32_t, 512> table{};
  for (unsigned bits = 0; bits < 512; ++bits) table[bits] = Digits::from_bits(bits).single() ? bits : 511U << 9;
  return table;
}();

Lanes in_every_lane(Digits digits) { return Lanes{} + static_cast<std::int16_t>(digits.bits()); }

Digits in_any_lane(Lanes lanes) {
  const auto [low, high] = std::bit_cast<std::array<std::uint64_t, 2>>(lanes);
  const std::uint64_t two = (low | high) | (low | high) >> 32;
  return Digits::from_bits((two | two >> 16) & 511);
}

/// All ones in the lanes that have at most `Most` digits.
template <int Most>
Lanes has_at_most(Lanes digits) {
  if constexpr (Most == 0) {
    return digits == 0;
  } else {
    return has_at_most<Most - 1>(digits & (digits - 1));
  }
}

/// Deals the digits of eight combinations to `Open` cells, by Hall's theorem: a cell can take a digit unless a group of
/// other cells, with no more digits than members, needs it. If a combination cannot be dealt, that leaves a cell empty.
template <int Open>
class Deal {
 public:
  Deal(Lanes combinations, const std::array<Digits, Open>& cells) : combinations_(combinations) {
#pragma GCC unroll 9
    for (int i = 0; i < Open; ++i) left_[i] = held_[i] = combinations & in_every_lane(cells[i]);
    try_groups<0, 0>(Lanes{});
  }

  void add_to(std::array<Lanes, Open>& kept) const {
    Lanes dead{};
#pragma GCC unroll 9
    for (int i = 0; i < Open; ++i) dead |= left_[i] == 0;
#pragma GCC unroll 9
    for (int i = 0; i < Open; ++i) kept[i] |= left_[i] & ~dead;
  }

 private:
  /// Tries every group that adds cells from `Next` on to `Group`, which holds `digits`.
  template <unsigned Group, int Next>
  void try_groups(Lanes digits) {
    constexpr unsigned larger = Group | 1U << Next;
    constexpr int size = std::popcount(larger);
    if constexpr (Next < Open && size < Open) {
      try_groups<Group, Next + 1>(digits);
      digits |= held_[Next];
      // For a large group it is quicker to count the digits that it lacks.
      const Lanes needed = digits & (2 * size < Open ? has_at_most<size>(digits)
                                                     : ~has_at_most<Open - size - 1>(combinations_ ^ digits));
#pragma GCC unroll 9
      for (int i = 0; i < Open; ++i) {
        if ((larger >> i & 1U) == 0) left_[i] &= ~needed;
      }
      try_groups<larger, Next + 1>(digits);
    }
  }

  Lanes combinations_;
  std::array<Lanes, Open> held_;
  std::array<Lanes, Open> left_;
};

/// The groups double with each cell, and beyond this it is quicker to follow sets of digits from cell to cell.
constexpr int most_dealt = 6;

/// The digits that make `total` with a different one of `digits`.
Digits partners(Digits digits, int total) {
  const unsigned half = (~total & 1U) << total / 2 >> 1;
  return Digits::from_bits((std::uint64_t{logic::mirrored[digits.bits()].bits()} << total >> 10) & 511 & ~half);
}

/// Leaves each cell the digits that it has in some filling.
template <int Open>
void keep_fillings(std::array<Digits, Open>& cells, int total) {
  if constexpr (Open == 1) {
    cells[0] &= Digits::from_bits((std::uint64_t{1} << total >> 1) & 511);
  } else if constexpr (Open == 2) {
    cells[0] &= partners(cells[1], total);
    cells[1] = partners(cells[0], total);
  } else if constexpr (Open <= most_dealt) {
    std::array<Lanes, Open> kept{};
    for (const auto& eight : combinations_of[Open][total]) {
      Deal<Open>(std::bit_cast<Lanes>(eight), cells).add_to(kept);
      // Only four or five cells can have more than eight combinations.
      if ((Open != 4 && Open != 5) || combinations_of[Open][total][1][0] == 0) break;
    }
#pragma GCC unroll 9
    for (int i = 0; i < Open; ++i) cells[i] = in_any_lane(kept[i]);
  } else {
    logic::all_sets_adding_to(total).narrow(cells);
  }
}

}  // namespace

Digits digits_adding_to(int cells, int total) { return digits_of_combinations[cells][total]; }

Digits allowed_by_total(const Run& run, Digits placed) {
  Lanes allowed{};
  for (const auto& eight : combinations_of[run.length][run.total]) {
    const auto sets = std::bit_cast<Lanes>(eight);
    allowed |= sets & ((in_every_lane(placed) & ~sets) == 0);
  }
  return in_any_lane(allowed) - placed;
}

RunReading::RunReading(const Run& run, std::span<const Digits> candidates) : run_(run), candidates_(candidates) {
  unsigned seen = 0;
#pragma GCC unroll 9
  for (int i = 0; i < 9; ++i) seen |= placed_or_open[candidates[run.cells[i]].bits()] & (511U | 512U << i);
  placed_ = Digits::from_bits(seen & 511);
  open_ = seen >> 9 & ((1U << run.length) - 1);
}

int RunReading::open_cells() const { return std::popcount(open_); }

void RunReading::by_total() {
  const Digits allowed = allowed_by_total(run_, placed_);
  for (unsigned left = open_; left != 0; left &= left - 1) {
    const std::int16_t cell = run_.cells[std::countr_zero(left)];
    keep(cell, candidates_[cell] & allowed);
  }
}

bool RunReading::by_sharing() {
  const int total = run_.total - digit_sums[placed_.bits()];
  if (total < 0 || placed_.size() + open_cells() != run_.length) return false;
  switch (open_cells()) {
    case 0: return total == 0;
    case 1: return share<1>(total);
    case 2: return share<2>(total);
    case 3: return share<3>(total);
    case 4: return share<4>(total);
    case 5: return share<5>(total);
    case 6: return share<6>(total);
    case 7: return share<7>(total);
    case 8: return share<8>(total);
    default: return share<9>(total);
  }
}

template <int Open>
[[gnu::flatten]] bool RunReading::share(int total) {
  std::array<std::int16_t, Open> cells;
  std::array<Digits, Open> kept;
  unsigned left = open_;
#pragma GCC unroll 9
  for (int i = 0; i < Open; ++i, left &= left - 1) {
    cells[i] = run_.cells[std::countr_zero(left)];
    kept[i] = candidates_[cells[i]] - placed_;
  }
  keep_fillings<Open>(kept, total);
#pragma GCC unroll 9
  for (int i = 0; i < Open; ++i) keep(cells[i], kept[i]);
  return !kept[0].empty();
}

inline void RunReading::keep(std::int16_t cell, Digits digits) {
  narrowed_[count_] = {cell, digits};
  count_ += static_cast<std::size_t>(digits != candidates_[cell]);
}

}  // namespace cagepress::kinds::kakuro

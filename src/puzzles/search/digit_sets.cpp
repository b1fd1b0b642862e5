#include "puzzles/search/digit_sets.hpp"

#include <cassert>

#include "puzzles/model/rules.hpp"

namespace cagepress::search {
namespace {

constexpr int largest_total = 45;

struct SetsOfTotal {
  std::array<Mask, 12> sets{};
  int size = 0;
};

/// By the number of digits, then their total.
constexpr auto sets_by_total = [] {
  std::array<std::array<SetsOfTotal, largest_total + 1>, 10> table{};
  for (unsigned set = 0; set < 512; ++set) {
    SetsOfTotal& entry = table[std::popcount(set)][Digits::from_bits(set).sum()];
    entry.sets[entry.size++] = set;
  }
  return table;
}();

/// Visits each set of `cells` digits from `from` to `top` whose product is `product`.
template <class Visit>
void each_factoring(int product, int cells, int from, int top, Mask chosen, const Visit& visit) {
  if (cells == 1) {
    if (product >= from && product <= top) visit(chosen | mask_of(product));
    return;
  }
  for (int digit = from; digit < top && digit * digit < product; ++digit) {
    if (product % digit == 0)
      each_factoring(product / digit, cells - 1, digit + 1, top, chosen | mask_of(digit), visit);
  }
}

Lanes where_empty(Lanes lanes) { return reinterpret_cast<Lanes>(lanes == 0); }
Lanes above_lowest(Lanes lanes) { return lanes & (lanes - 1); }

Mask union_of(Lanes lanes) {
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(lanes);
  std::uint64_t all = halves[0] | halves[1];
  all |= all >> 32;
  return static_cast<Mask>(all | all >> 16);
}

/// Each lane supposes one set, and looks for naked and hidden singles among the cells under it.
template <int Size>
unsigned narrow_by_sets(const Lanes* sets, int vectors, Mask* cells) {
  std::array<Lanes, Size> kept{};
  Lanes omitted{};
  for (const Lanes* set = sets; set != sets + vectors; ++set) {
    std::array<Lanes, Size> digits;
    Lanes placed{};
    Lanes once{};
    Lanes twice{};
    Lanes fault{};
#pragma GCC unroll 9
    for (int i = 0; i < Size; ++i) {
      const Lanes own = *set & cells[i];
      const Lanes single = own & where_empty(above_lowest(own));
      fault |= placed & single;
      placed |= single;
      twice |= once & own;
      once |= own;
      digits[i] = own;
    }
    fault |= once ^ *set;
#pragma GCC unroll 9
    for (int i = 0; i < Size; ++i) {
      const Lanes own = digits[i] & (~placed | where_empty(above_lowest(digits[i])));
      const Lanes only_here = own & ~twice;
      digits[i] = only_here | (own & where_empty(only_here));
      fault |= above_lowest(only_here) | where_empty(own);
    }
    const Lanes alive = where_empty(fault);
    omitted |= alive & ~*set;
#pragma GCC unroll 9
    for (int i = 0; i < Size; ++i) kept[i] |= digits[i] & alive;
  }
#pragma GCC unroll 9
  for (int i = 0; i < Size; ++i) cells[i] = union_of(kept[i]);
  return static_cast<Mask>(~union_of(omitted));
}

}  // namespace

DigitSets::DigitSets(Operation operation, std::int64_t target, int cells, int top) {
  constexpr int largest_product = 362'880;
  if (cells > top || target < 1 || target > largest_product) return;
  const int value = static_cast<int>(target);
  const auto allows = [&](Operation one) { return operation == one || operation == Operation::hidden; };
  if ((allows(Operation::add) || operation == Operation::equal) && value <= largest_total) {
    const SetsOfTotal& entry = sets_by_total[cells][value];
    for (int i = 0; i < entry.size && entry.sets[i] <= mask_up_to(top); ++i) add(entry.sets[i]);
  }
  if (allows(Operation::multiply)) each_factoring(value, cells, 1, top, 0, [&](Mask set) { add(set); });
  if (cells != 2 || operation == Operation::add) return;
  for (int low = 1; low < top; ++low) {
    if (allows(Operation::subtract) && low + value <= top) add(mask_of(low) | mask_of(low + value));
    if (allows(Operation::divide) && value > 1 && low * value <= top) add(mask_of(low) | mask_of(low * value));
  }
}

void DigitSets::add(Mask set) {
  assert(size_ < capacity);
  sets_[size_ / 8][size_ % 8] = set;
  ++size_;
}

unsigned DigitSets::narrow(std::span<Mask> cells) const {
  static constexpr std::array by_size{narrow_by_sets<1>, narrow_by_sets<2>, narrow_by_sets<3>,
                                      narrow_by_sets<4>, narrow_by_sets<5>, narrow_by_sets<6>,
                                      narrow_by_sets<7>, narrow_by_sets<8>, narrow_by_sets<9>};
  return by_size[cells.size() - 1](sets_.data(), (size_ + 7) / 8, cells.data());
}

unsigned narrow_distinct(std::span<Mask> cells) {
  unsigned placed = 0;
  unsigned all = 0;
  for (const Mask cell : cells) {
    all |= cell;
    if (several(cell)) continue;
    if ((placed & cell) != 0) return DigitSets::impossible;
    placed |= cell;
  }
  for (Mask& cell : cells) {
    if (several(cell)) cell &= ~placed;
    if (cell == 0) return DigitSets::impossible;
  }
  const int spare = std::popcount(all) - static_cast<int>(cells.size());
  return spare < 0 ? DigitSets::impossible : spare == 0 ? all : placed;
}

}  // namespace cagepress::search

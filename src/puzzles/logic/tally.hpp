#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "puzzles/logic/board.hpp"

namespace cagepress::logic {

/// Any larger total is as impossible as this one, and is taken as it.
inline constexpr std::int64_t past_any_sum = 1000;

/// What some cells must make. Meeting any one part is enough, since a hidden operator may be any of the four.
struct Goal {
  std::optional<int> sum{};
  std::int64_t product = 0;  ///< 0 here and below is no goal.
  int gap = 0;               ///< Between two cells.
  int ratio = 0;
  bool anything = false;  ///< No total is shown, so the digits need only differ.
};

/// A few cells tied by arithmetic: what is left of a cage, or of a sum over houses.
struct Tally {
  static constexpr int capacity = 9;

  Goal goal{};
  int size = 0;
  std::array<Cell, capacity> cells{};
  std::array<Digits, capacity> digits{};
  std::array<Indices, capacity> sees{};  ///< The cells that may not repeat each one's digit.
  Indices minus{};                       ///< The cells that count against a sum.
  bool distinct = false;                 ///< Every cell sees every other.

  void add(Cell cell, Digits candidates) {
    cells[size] = cell;
    digits[size++] = candidates;
  }
  void make_distinct();
  /// Sets `sees` and `distinct` from where the cells lie. Not for Kakuro.
  void link(const Board& board);
  /// The positions of those of its cells that are in a set.
  Indices among(Cells set) const;
};

/// A cage's whole clue.
Goal goal_of(const Cage& cage);

/// A cage's clue, less its placed digits. A two-cell cage that subtracts or divides, or may, keeps its whole clue.
Goal goal_of(const Cage& cage, const Position& position);

/// The open cells of a cage in `position`, or both cells where `goal_of` keeps the whole clue.
/// Nothing if it has no clue to keep, or more open cells than a tally holds.
std::optional<Tally> tally_of(const Board& board, int cage, const Position& position);

/// One digit for each cell of a tally; or, for a set of fillings, every digit that each cell takes in any.
using Filling = std::array<Digits, Tally::capacity>;

/// The digits that each cell takes in some filling; nothing if there is no filling. Adds its effort to `work`.
/// A large cage that may repeat digits keeps those that a bounded search cannot rule out.
std::optional<Filling> support(const Tally& tally, std::int64_t& work);

/// The digits for either cell of a two-cell cage that go with some of `theirs` in the other. `apart` forbids a repeat.
Digits partners_in(const Cage& cage, bool apart, Digits theirs);

/// Says which digits every filling puts in some of a tally's cells, reading the tally once for many such questions.
/// A tally with no filling requires anything. The tally must outlive this.
class Requirements {
 public:
  Requirements(const Tally& tally, std::int64_t& work);

  /// Those of `wanted` that every filling puts somewhere in `part`.
  Digits in(Indices part, Digits wanted, std::int64_t& work) const;

 private:
  const Tally& tally_;
  bool by_sets_;  ///< The digits differ and add up, so the two members below are known and say it all.
  Digits always_;
  Filling supported_{};
};

/// The digits that each cell takes in some filling with `digit` in `part`; nothing if there is no such filling.
std::optional<Filling> support_with(const Tally& tally, Digit digit, Indices part, std::int64_t& work);

/// A `Filling` of up to five cells in one word, for where thousands are weighed.
class ShortFilling {
 public:
  static constexpr int capacity = 5;

  constexpr ShortFilling() = default;
  static constexpr ShortFilling of(int cell, Digits digits) {
    return ShortFilling(std::uint64_t{digits.bits()} << 9 * cell);
  }
  /// Every digit in some cells.
  static constexpr ShortFilling all_in(Indices cells) {
    ShortFilling all;
    for (const int cell : cells) all |= of(cell, Digits::up_to(9));
    return all;
  }

  constexpr bool empty() const { return bits_ == 0; }
  constexpr Digits operator[](int cell) const { return Digits::from_bits(bits_ >> 9 * cell & 511); }
  /// Those of any cell.
  constexpr Digits digits() const {
    const std::uint64_t folded = bits_ | bits_ >> 18 | bits_ >> 36;
    return Digits::from_bits((folded | folded >> 9) & 511);
  }
  constexpr ShortFilling operator&(ShortFilling other) const { return ShortFilling(bits_ & other.bits_); }
  constexpr ShortFilling operator|(ShortFilling other) const { return ShortFilling(bits_ | other.bits_); }
  constexpr ShortFilling& operator|=(ShortFilling other) { return *this = *this | other; }

 private:
  constexpr explicit ShortFilling(std::uint64_t bits) : bits_(bits) {}
  std::uint64_t bits_ = 0;
};

/// Appends every filling. For two to five cells: the count grows ninefold with each.
void list_fillings(const Tally& tally, std::vector<ShortFilling>& fillings, std::int64_t& work);

/// The combinations that some filling uses, in dictionary order; no more than `limit`. Nothing may be `minus`.
std::vector<Combination> combinations_of(const Tally& tally, int limit);

}  // namespace cagepress::logic

#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>

namespace cagepress {

/// 1 to 16.
using Digit = int;

/// A set of digits. Iterates from low to high.
class Digits {
 public:
  class Iterator {
   public:
    constexpr explicit Iterator(unsigned left) : left_(left) {}
    constexpr Digit operator*() const { return std::countr_zero(left_) + 1; }
    constexpr Iterator& operator++() {
      left_ &= left_ - 1;
      return *this;
    }
    constexpr bool operator==(const Iterator&) const = default;

   private:
    unsigned left_;
  };

  constexpr Digits() = default;
  constexpr Digits(std::initializer_list<Digit> digits) {
    for (const Digit digit : digits) add(digit);
  }

  static constexpr Digits of(Digit digit) { return from_bits(1U << (digit - 1)); }
  /// 1 to `top`.
  static constexpr Digits up_to(Digit top) { return from_bits((1U << top) - 1); }
  /// Bit 0 stands for the digit 1. For indexing tables.
  static constexpr Digits from_bits(unsigned bits) {
    Digits digits;
    digits.bits_ = static_cast<std::uint16_t>(bits);
    return digits;
  }
  constexpr unsigned bits() const { return bits_; }

  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(bits()); }
  constexpr bool single() const { return bits_ != 0 && (bits_ & (bits_ - 1)) == 0; }
  constexpr bool has(Digit digit) const { return ((bits() >> (digit - 1)) & 1U) != 0; }
  constexpr bool covers(Digits other) const { return (other - *this).empty(); }
  constexpr bool meets(Digits other) const { return (bits_ & other.bits_) != 0; }
  /// Of a set that is not empty.
  constexpr Digit lowest() const { return std::countr_zero(bits()) + 1; }
  constexpr Digit highest() const { return 32 - std::countl_zero(bits()); }
  constexpr int sum() const {
    int total = 0;
    for (const Digit digit : *this) total += digit;
    return total;
  }

  constexpr void add(Digit digit) { *this |= of(digit); }
  constexpr void remove(Digit digit) { *this -= of(digit); }
  constexpr Digits operator|(Digits other) const { return from_bits(bits() | other.bits()); }
  constexpr Digits operator&(Digits other) const { return from_bits(bits() & other.bits()); }
  constexpr Digits operator-(Digits other) const { return from_bits(bits() & ~other.bits()); }
  constexpr Digits& operator|=(Digits other) { return *this = *this | other; }
  constexpr Digits& operator&=(Digits other) { return *this = *this & other; }
  constexpr Digits& operator-=(Digits other) { return *this = *this - other; }
  constexpr bool operator==(const Digits&) const = default;

  constexpr Iterator begin() const { return Iterator(bits_); }
  constexpr Iterator end() const { return Iterator(0); }

 private:
  std::uint16_t bits_ = 0;
};

}  // namespace cagepress

#pragma once

#include <bit>
#include <initializer_list>
#include <limits>
#include <type_traits>

namespace cagepress {

/// A set held in one `Word`, whose lowest bit stands for the `Member` numbered `First`. Iterates from low to high.
/// `Set` is the class that derives from this, so that sets of different things do not mix.
template <class Set, class Member, class Word, int First = 0>
class SmallSet {
 public:
  using Bits = std::common_type_t<Word, unsigned>;

  class Iterator {
   public:
    constexpr explicit Iterator(Bits left) : left_(left) {}
    constexpr Member operator*() const { return static_cast<Member>(std::countr_zero(left_) + First); }
    constexpr Iterator& operator++() {
      left_ &= left_ - 1;
      return *this;
    }
    constexpr bool operator==(const Iterator&) const = default;

   private:
    Bits left_;
  };

  constexpr SmallSet() = default;
  constexpr SmallSet(std::initializer_list<Member> members) {
    for (const Member member : members) bits_ |= Bits{1} << place_of(member);
  }

  static constexpr Set of(Member member) { return from_bits(Bits{1} << place_of(member)); }
  static constexpr Set from_bits(Bits bits) {
    Set set;
    set.bits_ = static_cast<Word>(bits);
    return set;
  }
  /// For indexing tables.
  constexpr Bits bits() const { return bits_; }

  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(bits()); }
  constexpr bool single() const { return bits_ != 0 && (bits_ & (bits_ - 1)) == 0; }
  constexpr bool has(Member member) const { return ((bits() >> place_of(member)) & 1U) != 0; }
  constexpr bool covers(Set other) const { return (other.bits() & ~bits()) == 0; }
  constexpr bool meets(Set other) const { return (bits_ & other.bits_) != 0; }
  /// Of a set that is not empty.
  constexpr Member lowest() const { return *begin(); }
  constexpr Member highest() const {
    return static_cast<Member>(std::numeric_limits<Bits>::digits - 1 - std::countl_zero(bits()) + First);
  }

  constexpr void add(Member member) { *this |= of(member); }
  constexpr void remove(Member member) { *this -= of(member); }
  constexpr Set without(Member member) const { return *this - of(member); }
  constexpr Set operator|(Set other) const { return from_bits(bits() | other.bits()); }
  constexpr Set operator&(Set other) const { return from_bits(bits() & other.bits()); }
  constexpr Set operator-(Set other) const { return from_bits(bits() & ~other.bits()); }
  constexpr Set& operator|=(Set other) { return static_cast<Set&>(*this) = *this | other; }
  constexpr Set& operator&=(Set other) { return static_cast<Set&>(*this) = *this & other; }
  constexpr Set& operator-=(Set other) { return static_cast<Set&>(*this) = *this - other; }
  constexpr bool operator==(const SmallSet&) const = default;

  constexpr Iterator begin() const { return Iterator(bits_); }
  constexpr Iterator end() const { return Iterator(0); }

 private:
  static constexpr int place_of(Member member) { return static_cast<int>(member) - First; }

  Word bits_ = 0;
};

}  // namespace cagepress

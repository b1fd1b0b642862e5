#pragma once

#include <bit>
#include <initializer_list>
#include <limits>
#include <type_traits>

namespace cagepress {

/// A set of the `Count` `Member`s numbered from `First`, held in one `Word`. Iterates from low to high.
template <class Member, class Word, int First, int Count>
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

  static constexpr SmallSet of(Member member) { return from_bits(Bits{1} << place_of(member)); }
  /// Every member before `end`, or up to and including `top`.
  static constexpr SmallSet below(Member end) { return from_bits((Bits{1} << place_of(end)) - 1); }
  static constexpr SmallSet up_to(Member top) { return from_bits((Bits{1} << (place_of(top) + 1)) - 1); }
  static constexpr SmallSet all() { return below(static_cast<Member>(First + Count)); }
  static constexpr SmallSet from_bits(Bits bits) {
    SmallSet set;
    set.bits_ = static_cast<Word>(bits);
    return set;
  }
  /// For indexing tables.
  constexpr Bits bits() const { return bits_; }

  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(bits()); }
  constexpr bool single() const { return bits_ != 0 && (bits_ & (bits_ - 1)) == 0; }
  constexpr bool has(Member member) const { return ((bits() >> place_of(member)) & 1U) != 0; }
  constexpr bool covers(SmallSet other) const { return (other.bits() & ~bits()) == 0; }
  constexpr bool meets(SmallSet other) const { return (bits_ & other.bits_) != 0; }
  /// Of a set that is not empty.
  constexpr Member lowest() const { return *begin(); }
  constexpr Member highest() const {
    return static_cast<Member>(std::numeric_limits<Bits>::digits - 1 - std::countl_zero(bits()) + First);
  }
  constexpr int sum() const {
    int total = 0;
    for (const Member member : *this) total += member;
    return total;
  }

  constexpr void add(Member member) { *this |= of(member); }
  constexpr void remove(Member member) { *this -= of(member); }
  constexpr SmallSet without(Member member) const { return *this - of(member); }
  constexpr SmallSet operator|(SmallSet other) const { return from_bits(bits() | other.bits()); }
  constexpr SmallSet operator&(SmallSet other) const { return from_bits(bits() & other.bits()); }
  constexpr SmallSet operator-(SmallSet other) const { return from_bits(bits() & ~other.bits()); }
  constexpr SmallSet& operator|=(SmallSet other) { return *this = *this | other; }
  constexpr SmallSet& operator&=(SmallSet other) { return *this = *this & other; }
  constexpr SmallSet& operator-=(SmallSet other) { return *this = *this - other; }
  constexpr bool operator==(const SmallSet&) const = default;

  constexpr Iterator begin() const { return Iterator(bits_); }
  constexpr Iterator end() const { return Iterator(0); }

 private:
  static constexpr int place_of(Member member) { return static_cast<int>(member) - First; }

  Word bits_ = 0;
};

}  // namespace cagepress

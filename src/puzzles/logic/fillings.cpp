// The ways to fill a tally. Two cells are settled by shifting masks, a few more by trying digits down to the last
// two, and long runs of different digits by growing sets of digits.
#include <algorithm>

#include "puzzles/logic/digit_sets.hpp"
#include "puzzles/logic/tally.hpp"

namespace cagepress::logic {
namespace {

constexpr Digits nine_digits = Digits::up_to(9);

/// For each product of two digits, the pairs that make it, in both orders, as bit positions. No product has more than
/// four; the spare ones start from a bit that no set has.
struct Factors {
  std::array<std::uint8_t, 4> from{15, 15, 15, 15};
  std::array<std::uint8_t, 4> to{};
  Digits root{};
};

constexpr auto factors_of = [] {
  std::array<Factors, 82> table{};
  std::array<int, 82> counts{};
  for (const Digit a : nine_digits) {
    for (const Digit b : nine_digits) {
      Factors& factors = table[a * b];
      const int slot = counts[a * b]++;
      factors.from[slot] = static_cast<std::uint8_t>(a - 1);
      factors.to[slot] = static_cast<std::uint8_t>(b - 1);
      if (a == b) factors.root.add(a);
    }
  }
  return table;
}();

/// Each digit raised by `by`, where that leaves a digit.
Digits raised(Digits digits, int by) {
  return by < -8 || by > 8 ? Digits{} : Digits::from_bits(((digits.bits() << 8) >> (8 - by)) & nine_digits.bits());
}

Digits between(int low, int high) {
  return Digits::up_to(std::clamp(high, 0, 9)) - Digits::up_to(std::clamp(low - 1, 0, 9));
}

/// The digits that divide each number up to their least common multiple, after which the pattern repeats.
constexpr auto divisors = [] {
  std::array<Digits, 2520> table{};
  for (const Digit digit : nine_digits) {
    for (std::size_t number = 0; number < table.size(); number += digit) table[number].add(digit);
  }
  return table;
}();

Digits dividing(int number) { return divisors[number % divisors.size()]; }

// The partners of `digits` under each rule. `apart` forbids a digit to partner itself.

Digits adding_to(int sum, Digits digits, bool apart) {
  if (sum < 2 || sum > 18) return {};
  const unsigned half = static_cast<unsigned>(apart && sum % 2 == 0) << (sum / 2 - 1);
  return raised(mirrored[digits.bits() & ~half], sum - 10);
}

Digits exceeding_by(int gap, Digits digits, bool apart) { return apart && gap == 0 ? Digits{} : raised(digits, gap); }

Digits multiplying_to(std::int64_t product, Digits digits, bool apart) {
  const Factors& factors = factors_of[product < std::ssize(factors_of) ? product : 0];
  const unsigned bits = (apart ? digits - factors.root : digits).bits();
  const auto partner = [&](int slot) { return ((bits >> factors.from[slot]) & 1U) << factors.to[slot]; };
  return Digits::from_bits(partner(0) | partner(1) | partner(2) | partner(3));
}

Digits in_ratio(int ratio, Digits digits, bool apart) {
  Digits partners;
  if (apart && ratio == 1) return partners;
  for (Digit low = 1; low * ratio <= 9; ++low) {
    if (digits.has(low)) partners.add(low * ratio);
    if (digits.has(low * ratio)) partners.add(low);
  }
  return partners;
}

// The rules that may bind the last two cells of a tally. `first` gives the digits for the first of them that go with
// some of the second's, and `second` the reverse.

struct Adding {
  int sum;
  bool apart;
  bool first_minus;
  bool second_minus;

  Digits partners(bool minus, Digits theirs) const {
    const int own = minus ? -sum : sum;
    return first_minus == second_minus ? adding_to(own, theirs, apart) : exceeding_by(own, theirs, apart);
  }
  Digits first(Digits theirs) const { return partners(first_minus, theirs); }
  Digits second(Digits theirs) const { return partners(second_minus, theirs); }
};

struct Multiplying {
  std::int64_t product;
  bool apart;

  Digits first(Digits theirs) const { return multiplying_to(product, theirs, apart); }
  Digits second(Digits theirs) const { return first(theirs); }
};

/// Any part of the goal of a tally of two.
struct Pairing {
  const Tally& tally;

  Digits partners(bool minus, Digits theirs) const {
    const Goal& goal = tally.goal;
    const bool apart = tally.sees[0].has(1);
    Digits digits;
    if (goal.sum) digits = Adding{*goal.sum, apart, tally.minus.has(0), tally.minus.has(1)}.partners(minus, theirs);
    if (goal.product != 0) digits |= multiplying_to(goal.product, theirs, apart);
    if (goal.gap != 0) digits |= raised(theirs, goal.gap) | raised(theirs, -goal.gap);
    if (goal.ratio != 0) digits |= in_ratio(goal.ratio, theirs, apart);
    return digits;
  }
  Digits first(Digits theirs) const { return partners(tally.minus.has(0), theirs); }
  Digits second(Digits theirs) const { return partners(tally.minus.has(1), theirs); }
};

/// Tries digits in all but the last two cells of a tally of two or more, and hands `finish` the digits chosen, those
/// left for the two, and the rule that binds them. The search stops once `finish` returns true.
template <class Finish>
class Filler {
 public:
  Filler(const Tally& tally, Finish finish) : tally_(tally), finish_(finish) {}

  /// Whether it was stopped, by `finish` or on passing `limit` nodes.
  bool run(std::int64_t& work, std::int64_t limit) {
    limit_ = limit;
    const bool stopped = search();
    work += nodes_;
    return stopped;
  }

 private:
  bool search() {
    const Goal& goal = tally_.goal;
    if (tally_.size == 2) return finish_(chosen_, tally_.digits[0], tally_.digits[1], Pairing{tally_});
    for (int i = 0; i < tally_.size; ++i) {
      if (tally_.digits[i].empty()) return false;
    }
    if (goal.sum && bound<false>(*goal.sum) && descend<false>(0, *goal.sum)) return true;
    return goal.product != 0 && bound<true>(goal.product) && descend<true>(0, static_cast<int>(goal.product));
  }

  /// Notes the least and the most that the cells from each one on can make, and says whether `rest` is between them.
  template <bool Multiply>
  bool bound(std::int64_t rest) {
    least_[tally_.size] = most_[tally_.size] = Multiply ? 1 : 0;
    for (int i = tally_.size - 1; i >= 0; --i) {
      const Digit low = tally_.digits[i].lowest();
      const Digit high = tally_.digits[i].highest();
      least_[i] = Multiply ? least_[i + 1] * low : least_[i + 1] + (tally_.minus.has(i) ? -high : low);
      most_[i] = Multiply ? most_[i + 1] * high : most_[i + 1] + (tally_.minus.has(i) ? -low : high);
    }
    return least_[0] <= rest && rest <= most_[0];
  }

  Digits free_digits(int cell, int depth) const {
    Digits digits = tally_.digits[cell];
    for (const int earlier : tally_.sees[cell] & Indices::below(depth)) digits -= chosen_[earlier];
    return digits;
  }

  /// The digits for a cell that leave the later ones something within their bounds.
  template <bool Multiply>
  Digits worth_trying(int depth, int rest) const {
    const Digits digits = free_digits(depth, depth);
    if constexpr (Multiply) return digits & dividing(rest);
    const int low = rest - most_[depth + 1];
    const int high = rest - least_[depth + 1];
    return digits & (tally_.minus.has(depth) ? between(-high, -low) : between(low, high));
  }

  template <bool Multiply>
  int rest_after(int depth, int rest, Digit digit) const {
    return Multiply ? rest / digit : rest + (tally_.minus.has(depth) ? digit : -digit);
  }

  template <bool Multiply>
  bool descend(int depth, int rest) {
    if (depth + 3 == tally_.size) return fill_last_three<Multiply>(depth, rest);
    for (const Digit digit : worth_trying<Multiply>(depth, rest)) {
      const int next = rest_after<Multiply>(depth, rest, digit);
      if (Multiply && (next < least_[depth + 1] || next > most_[depth + 1])) continue;
      if (++nodes_ > limit_) return true;
      chosen_[depth] = Digits::of(digit);
      if (descend<Multiply>(depth + 1, next)) return true;
    }
    return false;
  }

  template <bool Multiply>
  [[gnu::flatten]] bool fill_last_three(int depth, int rest) {
    const Digits first = free_digits(depth + 1, depth);
    const Digits second = free_digits(depth + 2, depth);
    const Digits seen_by_first = tally_.sees[depth + 1].has(depth) ? nine_digits : Digits{};
    const Digits seen_by_second = tally_.sees[depth + 2].has(depth) ? nine_digits : Digits{};
    const bool apart = tally_.sees[depth + 1].has(depth + 2);
    const Digits digits = worth_trying<Multiply>(depth, rest);
    nodes_ += digits.size();
    for (const Digit digit : digits) {
      const Digits taken = chosen_[depth] = Digits::of(digit);
      const int next = rest_after<Multiply>(depth, rest, digit);
      const auto finish = [&](const auto& rule) {
        return finish_(chosen_, first - (taken & seen_by_first), second - (taken & seen_by_second), rule);
      };
      if constexpr (Multiply) {
        if (finish(Multiplying{next, apart})) return true;
      } else {
        if (finish(Adding{next, apart, tally_.minus.has(depth + 1), tally_.minus.has(depth + 2)})) return true;
      }
    }
    return false;
  }

  const Tally& tally_;
  Finish finish_;
  Filling chosen_{};
  std::array<int, Tally::capacity + 1> least_;
  std::array<int, Tally::capacity + 1> most_;
  std::int64_t nodes_ = 0;
  std::int64_t limit_ = 0;
};

/// More than a search of seven cells can take.
constexpr std::int64_t node_limit = 100'000;

/// Adds one filling to `found`, if there is one. Says false only if there is certainly none.
bool add_witness(const Tally& tally, Filling& found, std::int64_t& work) {
  const int last = tally.size - 1;
  Filler filler(tally, [&](const Filling& chosen, Digits first, Digits second, const auto& rule) {
    first &= rule.first(second);
    if (first.empty()) return false;
    for (int i = 0; i < last - 1; ++i) found[i] |= chosen[i];
    found[last - 1].add(first.lowest());
    found[last].add((second & rule.second(Digits::of(first.lowest()))).lowest());
    return true;
  });
  return filler.run(work, node_limit);
}

Filling support_by_witnesses(Tally tally, std::int64_t& work) {
  Filling found{};
  for (int i = 0; i < tally.size; ++i) {
    Digits kept = tally.digits[i];
    for (const Digit digit : kept - found[i]) {
      tally.digits[i] = Digits::of(digit);
      if (!add_witness(tally, found, work)) kept.remove(digit);
    }
    tally.digits[i] = kept;
    if (kept.empty()) return {};
  }
  return tally.digits;
}

Filling support_by_search(const Tally& tally, std::int64_t& work) {
  Filling found{};
  const int last = tally.size - 1;
  Filler filler(tally, [&](const Filling& chosen, Digits first, Digits second, const auto& rule) {
    first &= rule.first(second);
    if (first.empty()) return false;
    for (int i = 0; i < last - 1; ++i) found[i] |= chosen[i];
    found[last - 1] |= first;
    found[last] |= second & rule.second(first);
    return false;
  });
  filler.run(work, node_limit);
  return found;
}

bool suits_digit_sets(const Tally& tally) {
  const Goal& goal = tally.goal;
  return goal.anything || (tally.distinct && tally.minus.empty() && goal.sum && goal.product == 0 && goal.gap == 0);
}

/// Only fillings with `holding` count, if it is not 0. Sets `always` to the digits that all of them have.
Filling support_by_digit_sets(const Tally& tally, Digit holding, Digits& always, std::int64_t& work) {
  work += 4 * tally.size;
  DigitSets wanted = all_sets_holding(holding);
  if (tally.goal.sum) wanted &= all_sets_adding_to(*tally.goal.sum);
  Filling found{};
  std::copy_n(tally.digits.begin(), tally.size, found.begin());
  always = wanted.narrow(std::span(found).first(tally.size)).common();
  return found;
}

Digits alone_meeting(const Goal& goal) {
  if (goal.anything) return nine_digits;
  Digits digits;
  for (const std::int64_t value : {std::int64_t{goal.sum.value_or(0)}, goal.product}) {
    if (value >= 1 && value <= 9) digits.add(static_cast<Digit>(value));
  }
  return digits;
}

}  // namespace

std::optional<Filling> support(const Tally& tally, std::int64_t& work) {
  ++work;
  Filling found{};
  const Goal& goal = tally.goal;
  if (tally.size == 0) {
    return goal.anything || goal.sum == 0 || goal.product == 1 ? std::optional(found) : std::nullopt;
  }
  int undecided = 0;
  for (int i = 0; i < tally.size; ++i) undecided += static_cast<int>(!tally.digits[i].single());
  if (tally.size == 1) {
    found[0] = tally.digits[0] & alone_meeting(goal);
  } else if (goal.anything || (undecided > 3 && suits_digit_sets(tally))) {
    Digits always;
    found = support_by_digit_sets(tally, 0, always, work);
  } else if (tally.size == 2) {
    found[0] = tally.digits[0] & Pairing{tally}.first(tally.digits[1]);
    found[1] = tally.digits[1] & Pairing{tally}.second(found[0]);
  } else {
    found = undecided < 5 ? support_by_search(tally, work) : support_by_witnesses(tally, work);
  }
  return found[0].empty() ? std::nullopt : std::optional(found);
}

Digits partners_in(const Cage& cage, bool apart, Digits theirs) {
  if (cage.target == 0)
    return apart && theirs.size() < 2 ? (theirs.empty() ? theirs : nine_digits - theirs) : nine_digits;
  const int target = static_cast<int>(std::min(cage.target, past_any_sum));
  const auto either_side = [&] { return raised(theirs, target) | raised(theirs, -target); };
  switch (cage.operation) {
    case Operation::add:
    case Operation::equal: return adding_to(target, theirs, apart);
    case Operation::subtract: return either_side();
    case Operation::multiply: return multiplying_to(target, theirs, apart);
    case Operation::divide: return in_ratio(target, theirs, apart);
    case Operation::hidden: break;
  }
  return adding_to(target, theirs, apart) | either_side() | multiplying_to(target, theirs, apart) |
         in_ratio(target, theirs, apart);
}

Requirements::Requirements(const Tally& tally, std::int64_t& work)
    : tally_(tally), by_sets_(suits_digit_sets(tally) && (tally.size > 2 || tally.goal.anything)) {
  if (by_sets_) supported_ = support_by_digit_sets(tally, 0, always_, work);
}

Digits Requirements::in(Indices part, Digits wanted, std::int64_t& work) const {
  Digits inside;
  Digits outside;
  for (int i = 0; i < tally_.size; ++i) {
    if (part.has(i)) {
      inside |= tally_.digits[i];
    } else {
      outside |= supported_[i];
    }
  }
  inside &= wanted;
  if (by_sets_) return (inside & always_) - outside;
  Digits sure;
  while (!(inside - sure).empty()) {
    const Digit digit = (inside - sure).lowest();
    Tally without = tally_;
    for (const int i : part) without.digits[i].remove(digit);
    Filling witness{};
    if (!add_witness(without, witness, work)) {
      sure.add(digit);
      continue;
    }
    inside.remove(digit);
    // One filling without this digit clears every other digit that it lacks too.
    Digits held;
    for (const int i : part) held |= witness[i];
    if (!held.empty()) inside &= held;
  }
  return sure;
}

std::optional<Filling> support_with(const Tally& tally, Digit digit, Indices part, std::int64_t& work) {
  Filling found{};
  if (suits_digit_sets(tally) && tally.size > 3) {
    Tally confined = tally;
    for (const int i : Indices::below(tally.size) - part) confined.digits[i].remove(digit);
    Digits always;
    found = support_by_digit_sets(confined, digit, always, work);
    return found[0].empty() ? std::nullopt : std::optional(found);
  }
  for (const int home : part) {
    if (!tally.digits[home].has(digit)) continue;
    Tally pinned = tally;
    pinned.digits[home] = Digits::of(digit);
    const Filling some = support(pinned, work).value_or(Filling{});
    for (int i = 0; i < tally.size; ++i) found[i] |= some[i];
  }
  return found[0].empty() ? std::nullopt : std::optional(found);
}

void list_fillings(const Tally& tally, std::vector<ShortFilling>& fillings, std::int64_t& work) {
  const int last = tally.size - 1;
  const std::int64_t before = std::ssize(fillings);
  Filler filler(tally, [&](const Filling& chosen, Digits first, Digits second, const auto& rule) {
    ShortFilling start;
    for (int i = 0; i < last - 1; ++i) start |= ShortFilling::of(i, chosen[i]);
    for (const Digit digit : first& rule.first(second)) {
      const ShortFilling next = start | ShortFilling::of(last - 1, Digits::of(digit));
      for (const Digit partner : second& rule.second(Digits::of(digit)))
        fillings.push_back(next | ShortFilling::of(last, Digits::of(partner)));
    }
    return false;
  });
  filler.run(work, node_limit);
  work += std::ssize(fillings) - before;
}

}  // namespace cagepress::logic

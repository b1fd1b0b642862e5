// The ways to fill a tally. Two cells are settled by shifting masks, a few more by trying digits down to the last
// two, and long runs of different digits by growing sets of digits.
#include <algorithm>

#include "logic/digit_sets.hpp"
#include "logic/tally.hpp"

namespace cagepress::logic {
namespace {

constexpr Digits nine_digits = Digits::up_to(9);

/// Each set with every digit d turned into 10 - d.
constexpr auto mirrored = [] {
  std::array<Digits, 512> table{};
  for (unsigned bits = 0; bits < 512; ++bits) {
    for (const Digit digit : Digits::from_bits(bits)) table[bits].add(10 - digit);
  }
  return table;
}();

/// For each product of two digits, the digits that make it.
constexpr auto factors_of = [] {
  std::array<Digits, 82> table{};
  for (const Digit a : nine_digits) {
    for (const Digit b : nine_digits) table[a * b].add(a);
  }
  return table;
}();

/// Each digit raised by `by`, where that leaves a digit.
Digits raised(Digits digits, int by) {
  return by < -8 || by > 8 ? Digits{} : Digits::from_bits(((digits.bits() << 8) >> (8 - by)) & nine_digits.bits());
}

// The partners of `digits` under each rule. `apart` forbids a digit to partner itself.

Digits adding_to(int sum, Digits digits, bool apart) {
  if (sum < 2 || sum > 18) return {};
  const unsigned half = static_cast<unsigned>(apart && sum % 2 == 0) << (sum / 2 - 1);
  return raised(mirrored[digits.bits() & ~half], sum - 10);
}

Digits exceeding_by(int gap, Digits digits, bool apart) { return apart && gap == 0 ? Digits{} : raised(digits, gap); }

Digits multiplying_to(int product, Digits digits, bool apart) {
  Digits partners;
  if (product >= std::ssize(factors_of)) return partners;
  for (const Digit digit : digits& factors_of[product]) {
    if (!apart || digit * digit != product) partners.add(product / digit);
  }
  return partners;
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

/// The digits for cell `own` that go with some of `theirs` in cell `other`.
Digits partners_under(const Goal& goal, const Tally& tally, int own, int other, Digits theirs) {
  const bool apart = tally.sees[own].has(other);
  Digits partners;
  if (goal.sum) {
    const int sum = tally.minus.has(own) ? -*goal.sum : *goal.sum;
    const bool same_side = tally.minus.has(own) == tally.minus.has(other);
    partners = same_side ? adding_to(sum, theirs, apart) : exceeding_by(sum, theirs, apart);
  }
  if (goal.product != 0 && goal.product <= 81)
    partners |= multiplying_to(static_cast<int>(goal.product), theirs, apart);
  if (goal.gap != 0) partners |= raised(theirs, goal.gap) | raised(theirs, -goal.gap);
  if (goal.ratio != 0) partners |= in_ratio(goal.ratio, theirs, apart);
  return partners;
}

/// Tries digits in all but the last two cells of a tally of two or more, and hands `finish` the digits chosen and
/// the goal left. The search stops once `finish` returns true.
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
    if (tally_.size == 2) return finish_(chosen_, tally_.digits[0], tally_.digits[1], goal);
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

  template <bool Multiply>
  bool descend(int depth, int rest) {
    for (const Digit digit : free_digits(depth, depth)) {
      if (Multiply && rest % digit != 0) continue;
      const int next = Multiply ? rest / digit : rest + (tally_.minus.has(depth) ? digit : -digit);
      if (next < least_[depth + 1] || next > most_[depth + 1]) continue;
      if (++nodes_ > limit_) return true;
      chosen_[depth] = Digits::of(digit);
      if (depth + 3 < tally_.size) {
        if (descend<Multiply>(depth + 1, next)) return true;
      } else if (finish_(chosen_, free_digits(depth + 1, depth + 1), free_digits(depth + 2, depth + 1),
                         Multiply ? Goal{.product = next} : Goal{.sum = next})) {
        return true;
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

/// Calls `visit` with each filling until it returns true. Says whether the search stopped early.
template <class Visit>
bool visit_fillings(const Tally& tally, std::int64_t& work, Visit visit) {
  const int last = tally.size - 1;
  Filler filler(tally, [&](Filling& chosen, Digits first, Digits second, const Goal& goal) {
    for (const Digit digit : first& partners_under(goal, tally, last - 1, last, second)) {
      chosen[last - 1] = Digits::of(digit);
      for (const Digit partner : second& partners_under(goal, tally, last, last - 1, chosen[last - 1])) {
        chosen[last] = Digits::of(partner);
        if (visit(chosen)) return true;
      }
    }
    return false;
  });
  return filler.run(work, node_limit);
}

/// Adds one filling to `found`, if there is one. Says false only if there is certainly none.
bool add_witness(const Tally& tally, Filling& found, std::int64_t& work) {
  return visit_fillings(tally, work, [&](const Filling& filling) {
    for (int i = 0; i < tally.size; ++i) found[i] |= filling[i];
    return true;
  });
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
  Filler filler(tally, [&](const Filling& chosen, Digits first, Digits second, const Goal& goal) {
    first &= partners_under(goal, tally, last - 1, last, second);
    if (first.empty()) return false;
    for (int i = 0; i < last - 1; ++i) found[i] |= chosen[i];
    found[last - 1] |= first;
    found[last] |= second & partners_under(goal, tally, last, last - 1, first);
    return false;
  });
  filler.run(work, node_limit);
  return found;
}

bool suits_digit_sets(const Tally& tally) {
  const Goal& goal = tally.goal;
  return goal.anything || (tally.distinct && tally.minus.empty() && goal.sum && goal.product == 0 && goal.gap == 0);
}

/// `layers[i]` becomes the sets that the first i cells can hold; the last layer keeps those that meet the goal.
void grow_layers(const Tally& tally, std::array<DigitSets, Tally::capacity + 1>& layers, std::int64_t& work) {
  work += 4 * tally.size;
  layers[0].add(Digits{});
  for (int i = 0; i < tally.size; ++i) layers[i + 1] = layers[i].grown(tally.digits[i]);
  if (tally.goal.sum) layers[tally.size] &= all_sets_adding_to(*tally.goal.sum);
}

Filling support_by_digit_sets(const Tally& tally, std::int64_t& work) {
  std::array<DigitSets, Tally::capacity + 1> layers;
  grow_layers(tally, layers, work);
  Filling found{};
  if (layers[tally.size].empty()) return found;
  for (int i = tally.size - 1; i >= 0; --i) found[i] = layers[i].keep_leading_to(layers[i + 1], tally.digits[i]);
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
  if (tally.size == 1) {
    found[0] = tally.digits[0] & alone_meeting(goal);
  } else if (goal.anything || (tally.size > 3 && suits_digit_sets(tally))) {
    found = support_by_digit_sets(tally, work);
  } else if (tally.size == 2) {
    found[0] = tally.digits[0] & partners_under(goal, tally, 0, 1, tally.digits[1]);
    found[1] = tally.digits[1] & partners_under(goal, tally, 1, 0, found[0]);
  } else {
    found = tally.size < 5 ? support_by_search(tally, work) : support_by_witnesses(tally, work);
  }
  return found[0].empty() ? std::nullopt : std::optional(found);
}

Digits required(const Tally& tally, Indices part, std::int64_t& work) {
  Digits inside;
  Digits outside;
  for (int i = 0; i < tally.size; ++i) (part.has(i) ? inside : outside) |= tally.digits[i];
  if (suits_digit_sets(tally)) {
    std::array<DigitSets, Tally::capacity + 1> layers;
    grow_layers(tally, layers, work);
    inside &= layers[tally.size].common();
    if (!inside.meets(outside)) return inside;
  }
  Digits sure;
  while (!(inside - sure).empty()) {
    const Digit digit = (inside - sure).lowest();
    Tally without = tally;
    for (const int i : part) without.digits[i].remove(digit);
    Filling witness{};
    if (suits_digit_sets(tally) ? !support(without, work) : !add_witness(without, witness, work)) {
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
  for (const int home : part) {
    if (!tally.digits[home].has(digit)) continue;
    Tally pinned = tally;
    pinned.digits[home] = Digits::of(digit);
    const Filling some = support(pinned, work).value_or(Filling{});
    for (int i = 0; i < tally.size; ++i) found[i] |= some[i];
  }
  return found[0].empty() ? std::nullopt : std::optional(found);
}

void list_fillings(const Tally& tally, std::vector<Filling>& fillings, std::int64_t& work) {
  visit_fillings(tally, work, [&](const Filling& filling) {
    fillings.push_back(filling);
    ++work;
    return false;
  });
}

}  // namespace cagepress::logic

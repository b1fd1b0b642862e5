#pragma once

#include <cstdint>
#include <cstring>
#include <iterator>
#include <string_view>
#include <utility>

namespace cagepress {

/// Folds `value` into `seed`, so that every bit of both affects the result (the SplitMix64 finaliser).
constexpr std::uint64_t mix(std::uint64_t seed, std::uint64_t value) {
  std::uint64_t z = (seed ^ (seed >> 29)) * 0xd1342543de82ef95 + value + 0x9e3779b97f4a7c15;
  z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
  z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
  return z ^ (z >> 31);
}

constexpr std::uint64_t mix(std::uint64_t seed, std::string_view text) {
  for (const char c : text) seed = mix(seed, static_cast<unsigned char>(c));
  return mix(seed, text.size());
}

/// SplitMix64. The standard library's distributions and shuffle differ between machines; this does not.
/// Never draw twice within one call's arguments or one expression: compilers order those differently.
class Random {
 public:
  constexpr explicit Random(std::uint64_t seed) : state_(mix(seed, 0)) {}

  constexpr std::uint64_t next() { return mix(0, state_ += 0x9e3779b97f4a7c15); }
  /// 0 to `bound - 1`, for a positive bound.
  constexpr int below(int bound) { return static_cast<int>(((next() >> 32) * static_cast<unsigned>(bound)) >> 32); }
  /// `low` to `high`, both included.
  constexpr int between(int low, int high) { return low + below(high - low + 1); }
  constexpr bool percent(int chance) { return below(100) < chance; }

  template <class Range>
  constexpr auto pick(const Range& range) {
    return range[below(static_cast<int>(std::size(range)))];
  }

  template <class Range>
  constexpr void shuffle(Range&& range) {
    for (int i = static_cast<int>(std::size(range)); i > 1; --i) std::swap(range[i - 1], range[below(i)]);
  }

 private:
  std::uint64_t state_;
};

/// Tells whether bytes have changed. Quick, and no defence against forgery.
inline std::uint64_t checksum(std::string_view bytes) {
  std::uint64_t sum = 0;
  for (std::uint64_t word = 0; bytes.size() >= sizeof word; bytes.remove_prefix(sizeof word)) {
    std::memcpy(&word, bytes.data(), sizeof word);
    sum = mix(sum, word);
  }
  return mix(sum, bytes);
}

}  // namespace cagepress

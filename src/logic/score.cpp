#include "logic/score.hpp"

#include <algorithm>

namespace cagepress::logic {
namespace {

constexpr int fraction_bits = 12;

/// 100 log2 of a positive number, rounded down. Squaring the mantissa brings up one binary place at a time.
int log2_hundredths(std::uint64_t value) {
  const int whole = 63 - std::countl_zero(value);
  std::uint64_t mantissa = whole >= 30 ? value >> (whole - 30) : value << (30 - whole);
  int fraction = 0;
  for (int place = 0; place < fraction_bits; ++place) {
    mantissa = (mantissa * mantissa) >> 30;
    const int carry = static_cast<int>(mantissa >> 31);
    mantissa >>= carry;
    fraction = 2 * fraction + carry;
  }
  return 100 * whole + ((100 * fraction) >> fraction_bits);
}

}  // namespace

void Effort::add(const Wave& wave) {
  total_ += (std::uint64_t{1} << (wave.rung - 1)) * wave.open * wave.depth * wave.depth;
}

int Effort::score() const { return total_ == 0 ? 0 : std::max(0, log2_hundredths(total_) - log2_hundredths(cells_)); }

}  // namespace cagepress::logic

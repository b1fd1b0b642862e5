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

/// Each rung is 1.7 times the effort of the one before.
constexpr std::array<int, top_rung> rung_weights{10, 17, 29, 49, 84, 142, 241, 410, 698, 1186, 2016, 3427, 5826};

/// The effort that scores 0: one wave of singles among ten open cells.
constexpr int least_effort = 10 * rung_weights[0];

/// Longer cages make every step's arithmetic harder. This is the size of the average caged cell's cage, in hundredths
/// of a doubling. It counts twice in Killer, where the rule of 45 adds cages up as well as splitting them.
int arithmetic_load(const Puzzle& puzzle) {
  std::uint64_t cells = 0;
  std::uint64_t squares = 0;
  for (const Cage& cage : puzzle.cages) {
    cells += cage.cells.size();
    squares += cage.cells.size() * cage.cells.size();
  }
  if (cells == 0) return 0;
  return (puzzle.kind == Kind::killer ? 2 : 1) * (log2_hundredths(squares) - log2_hundredths(cells));
}

}  // namespace

void Effort::add(const Wave& wave) {
  total_ += static_cast<std::uint64_t>(rung_weights[wave.rung - 1]) * wave.open * wave.depth * wave.depth;
}

int Effort::score(const Puzzle& puzzle) const {
  if (total_ == 0) return 0;
  return std::max(0, log2_hundredths(total_) - log2_hundredths(least_effort) + arithmetic_load(puzzle));
}

}  // namespace cagepress::logic

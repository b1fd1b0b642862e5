#include "puzzles/kinds/kakuro/pattern.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "base/stop.hpp"
#include "puzzles/kinds/chance.hpp"

namespace cagepress::kinds::kakuro {
namespace {

using Row = std::uint32_t;

/// The places where `length` bits in a row begin.
constexpr Row stretches(Row row, int length) {
  Row starts = row;
  for (int i = 1; i < length; ++i) starts &= row >> i;
  return starts;
}

/// Counts across and down together, in the two halves of one word.
int both(Row across, Row down) { return std::popcount(std::uint64_t{across} << 32 | down); }

constexpr int cost_of_fault = 40;

struct Census {
  int whites = 0;
  int runs = 0;
  int pairs = 0;      ///< Runs of two cells.
  int long_runs = 0;  ///< Of six or more.
  int faults = 0;     ///< What no finished pattern may have.
  int slabs = 0;      ///< Large rectangles: white ones are hard to make unique, and black ones are ugly.
};

/// The runs of one cell.
int stubs_of(const Pattern& pattern) {
  int stubs = 0;
  Row above = 0;
  for (int index = 0; index < pattern.height; ++index) {
    const Row row = pattern.rows[index];
    stubs += both(row & ~(row << 1 | row >> 1), row & ~(above | pattern.rows[index + 1]));
    above = row;
  }
  return stubs;
}

Census census_of(const Pattern& pattern) {
  const Row full = (Row{1} << pattern.width) - 1;
  Census census{.faults = stubs_of(pattern)};
  Row above = 0;
  Row columns_used = 0;
  for (int index = 0; index < pattern.height; ++index) {
    const Row row = pattern.rows[index];
    std::array<Row, 11> down{0, row};  // By length: the columns that are white so far down from here.
#pragma GCC unroll 9
    for (int length = 2; length <= 10; ++length) down[length] = down[length - 1] & pattern.rows[index + length - 1];
    const Row across_starts = row & ~(row << 1);
    const Row down_starts = row & ~above;
    const Row six = stretches(stretches(row, 3), 4);
    census.whites += std::popcount(row);
    census.runs += both(across_starts, down_starts);
    census.pairs += both(across_starts & row >> 1 & ~(row >> 2), down_starts & down[2] & ~down[3]);
    census.long_runs += both(across_starts & six, down_starts & down[6]);
    census.faults += both(six & six >> 4, down[10]);
    // Long runs side by side can nearly always exchange digits.
    census.faults += both(stretches(stretches(down[2], 4), 4), stretches(down[7], 2)) + static_cast<int>(row == 0);
    census.slabs += both(stretches(down[3], 4), stretches(down[4], 3)) + 2 * std::popcount(stretches(down[4], 4));
    if (index + 2 < pattern.height) {
      census.slabs +=
          4 * std::popcount(stretches(full & ~(row | pattern.rows[index + 1] | pattern.rows[index + 2]), 3));
    }
    above = row;
    columns_used |= row;
  }
  census.faults += std::popcount(full & ~columns_used);
  return census;
}

bool is_connected(const Pattern& pattern) {
  std::array<Row, Pattern::largest_side + 2> reached{};  // With a spare row at each end.
  reached[1] = pattern.rows[0] & -pattern.rows[0];
  for (bool grew = true; grew;) {
    grew = false;
    for (int index = 0; index < pattern.height; ++index) {
      const Row before = reached[index + 1];
      Row row = (before | reached[index] | reached[index + 2]) & pattern.rows[index];
      for (Row last = 0; row != last; row = (row | row << 1 | row >> 1) & pattern.rows[index]) last = row;
      grew |= row != before;
      reached[index + 1] = row;
    }
  }
  return std::equal(pattern.rows.begin(), pattern.rows.begin() + pattern.height, reached.begin() + 1);
}

void flip_with_opposite(Pattern& pattern, int row, int column) {
  pattern.rows[row] ^= Row{1} << column;
  if (2 * row + 1 == pattern.height && 2 * column + 1 == pattern.width) return;
  pattern.rows[pattern.height - 1 - row] ^= Row{1} << (pattern.width - 1 - column);
}

/// What a pattern should be like. It varies a little from one to the next, or small grids would repeat.
class Aim {
 public:
  Aim(int height, int width, RunLengths lengths, Random& random)
      : cells_(height * width), roomy_(std::min(height, width) >= 8), lengths_(lengths) {
    const auto mean_run = [&](int side) {
      return side >= 8 ? lengths.mean : std::min(lengths.mean, std::array{300, 330, 360, 380}[side - 4]);
    };
    const int spread = roomy_ ? 10 : 25;
    // Shorter runs take more blocks, in thousandths. A narrow grid has few such patterns, so all sorts are tried.
    int darker = roomy_ && has_short_runs() ? 20 : 0;
    if (lengths.up_to_five) darker = roomy_ ? 80 : random.between(70, 210);
    whites_ = (cells_ * (random.between(roomy_ ? 745 : 700, roomy_ ? 775 : 800) - darker) + 500) / 1000;
    runs_ = 200 * whites_ / ((mean_run(height) + mean_run(width)) / 2 + random.between(-spread, spread));
  }

  int cost(const Census& census) const {
    const int misfits = lengths_.up_to_five ? 3 * census.long_runs + std::max(0, census.pairs - census.runs / 2)
                                            : std::max(0, census.pairs - census.runs / 3);
    return cost_of_fault * census.faults + 3 * census.slabs + 8 * std::abs(census.whites - whites_) +
           (has_short_runs() ? 12 : 6) * std::abs(census.runs - runs_) + 8 * misfits;
  }

  bool accepts(const Census& census) const {
    if (census.faults != 0 || 100 * census.whites > 81 * cells_) return false;
    if (lengths_.up_to_five) return census.long_runs == 0 && 100 * census.whites >= (roomy_ ? 65 : 50) * cells_;
    if (!roomy_) return 100 * census.whites >= 62 * cells_;
    return 100 * census.whites >= 72 * cells_ && 200 * census.whites >= lengths_.least_mean * census.runs &&
           100 * census.pairs <= 42 * census.runs && census.long_runs >= 2;
  }

 private:
  /// Shorter than a pattern three quarters white comes to by itself.
  bool has_short_runs() const { return lengths_.mean < 350; }

  int cells_;
  bool roomy_;
  RunLengths lengths_;
  int whites_ = 0;
  int runs_ = 0;
};

}  // namespace

std::optional<Pattern> draw_pattern(int height, int width, RunLengths lengths, Random& random) {
  constexpr int hot = 16;
  constexpr int cold = 5;
  const Aim aim(height, width, lengths, random);
  Pattern pattern{height, width};
  std::fill_n(pattern.rows.begin(), height, (Row{1} << width) - 1);
  Census census = census_of(pattern);
  const int cooling = 16 * height * width;
  for (int step = 0; step < 6 * cooling; ++step) {
    if (step >= cooling && aim.accepts(census)) return pattern;
    stop_if_asked();
    Pattern next = pattern;
    const int row = random.below(height);
    const int column = random.below(width);
    flip_with_opposite(next, row, column);
    // Flipping a neighbour too slides a block along, or adds two where one would leave a one-cell run.
    if (random.percent(50)) {
      const int next_row = std::min(row + random.below(2), height - 1);
      flip_with_opposite(next, next_row, std::clamp(column + random.between(-1, 1), 0, width - 1));
    }
    const int heat = hot - (hot - cold) * (step % cooling) / cooling;
    const int tolerated = aim.cost(census) + tolerance(random, heat);
    // Most flips leave a run of one cell, which is far quicker to see than the rest.
    if (cost_of_fault * stubs_of(next) > tolerated) continue;
    const Census next_census = census_of(next);
    if (aim.cost(next_census) > tolerated || !is_connected(next)) continue;
    pattern = next;
    census = next_census;
  }
  return std::nullopt;
}

}  // namespace cagepress::kinds::kakuro

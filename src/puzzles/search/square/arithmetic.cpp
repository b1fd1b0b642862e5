#include "puzzles/search/square/arithmetic.hpp"

#include <algorithm>
#include <array>

namespace cagepress::search {
namespace {

constexpr int most_listed_cells = 7;
constexpr std::size_t most_fillings = 6000;

class FillingList {
 public:
  FillingList(const Cage& cage, int side, std::span<const CellSet> peers)
      : size_(static_cast<int>(cage.cells.size())), side_(side) {
    for (int i = 0; i < size_; ++i) {
      for (int j = 0; j < i; ++j) {
        if (peers[cage.cells[i]].has(cage.cells[j])) rivals_[i] |= Filling{511} << (9 * j);
      }
    }
    fillings.reserve(64);
  }

  void add_sums(int index, int left, Filling filling) {
    const int later = size_ - 1 - index;
    for (int digit = std::max(1, left - later * side_); digit <= std::min(side_, left - later); ++digit) {
      if (!fits(index, digit, filling)) continue;
      const Filling longer = filling | spot(index, digit);
      later == 0 ? fillings.push_back(longer) : add_sums(index + 1, left - digit, longer);
    }
  }

  void add_products(int index, int left, Filling filling) {
    if (index == size_ - 1) {
      if (left <= side_ && fits(index, left, filling)) fillings.push_back(filling | spot(index, left));
      return;
    }
    for (int digit = 1; digit <= side_; ++digit) {
      if (left % digit != 0 || !fits(index, digit, filling)) continue;
      add_products(index + 1, left / digit, filling | spot(index, digit));
    }
  }

  void add_pair(int low, std::int64_t high) {
    if (high > side_ || !fits(1, static_cast<int>(high), spot(0, low))) return;
    fillings.push_back(spot(0, low) | spot(1, static_cast<int>(high)));
    fillings.push_back(spot(1, low) | spot(0, static_cast<int>(high)));
  }

  std::vector<Filling> fillings;

 private:
  static Filling spot(int index, int digit) { return Filling{mask_of(digit)} << (9 * index); }

  bool fits(int index, int digit, Filling filling) const {
    constexpr Filling ones = 0x0040'2010'0804'0201;  // The digit 1 in every cell.
    return (filling & rivals_[index] & ones << (digit - 1)) == 0 && fillings.size() <= most_fillings;
  }

  int size_;
  int side_;
  std::array<Filling, most_listed_cells> rivals_{};
};

/// A product fixes how often each prime occurs among the digits, which bounds each cell's share as a sum would.
bool narrow_by_product(std::span<Mask> cells, std::int64_t product) {
  struct Prime {
    int value;
    std::array<Mask, 4> digits_by_power;
  };
  static constexpr std::array<Prime, 4> primes{{{2, {0b101010101, 0b000100010, 0b000001000, 0b010000000}},
                                                {3, {0b011011011, 0b000100100, 0b100000000, 0}},
                                                {5, {0b111101111, 0b000010000, 0, 0}},
                                                {7, {0b110111111, 0b001000000, 0, 0}}}};
  std::array<Mask, most_square_cells> powers{};
  for (const Prime& prime : primes) {
    // A power stands as the digit one higher, so the total grows by one for each cell.
    int total = static_cast<int>(cells.size());
    for (; product % prime.value == 0; product /= prime.value) ++total;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      powers[i] = 0;
      for (int power = 0; power < 4; ++power) {
        if ((cells[i] & prime.digits_by_power[power]) != 0) powers[i] |= 1U << power;
      }
    }
    if (!narrow_by_total({powers.data(), cells.size()}, static_cast<int>(cells.size()), total)) return false;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      for (int power = 0; power < 4; ++power) {
        if ((powers[i] >> power & 1) == 0) cells[i] &= ~prime.digits_by_power[power];
      }
    }
  }
  return product == 1;
}

}  // namespace

std::optional<std::vector<Filling>> list_fillings(const Cage& cage, int side, std::span<const CellSet> peers) {
  constexpr int largest_product = 4'782'969;  // Seven nines.
  if (cage.cells.size() > most_listed_cells) return std::nullopt;
  FillingList list(cage, side, peers);
  if (cage.target > largest_product) return std::vector<Filling>{};
  const int target = static_cast<int>(cage.target);
  const auto allows = [&](Operation one) { return cage.operation == one || cage.operation == Operation::hidden; };
  if (allows(Operation::add)) list.add_sums(0, target, 0);
  if (allows(Operation::multiply)) list.add_products(0, target, 0);
  for (int low = 1; low <= side && cage.cells.size() == 2; ++low) {
    if (allows(Operation::subtract)) list.add_pair(low, low + cage.target);
    if (allows(Operation::divide)) list.add_pair(low, low * cage.target);
  }
  if (list.fillings.size() > most_fillings) return std::nullopt;
  return std::move(list.fillings);
}

int narrow_by_fillings(std::span<Filling> fillings, std::span<Mask> cells) {
  Filling allowed = 0;
  for (std::size_t i = 0; i < cells.size(); ++i) allowed |= Filling{cells[i]} << (9 * i);
  Filling used = 0;
  int fitting = 0;
  for (Filling& filling : fillings) {
    const bool fits = (filling & ~allowed) == 0;
    used |= fits ? filling : 0;
    std::swap(filling, fillings[fitting]);
    fitting += static_cast<int>(fits);
  }
  for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = used >> (9 * i) & 511;
  return fitting;
}

bool narrow_by_total(std::span<Mask> cells, int added, std::int64_t total) {
  const int size = static_cast<int>(cells.size());
  if (total > 9 * most_square_cells) return false;
  // How far the total lies above the least that the cells can make, and below the most.
  int above = static_cast<int>(total);
  int below = -above;
  for (int i = 0; i < size; ++i) {
    above -= i < added ? lowest_digit(cells[i]) : -highest_digit(cells[i]);
    below += i < added ? highest_digit(cells[i]) : -lowest_digit(cells[i]);
  }
  if (above < 0 || below < 0) return false;
  if (above >= 8 && below >= 8) return true;
  for (int i = 0; i < size; ++i) {
    const int most = std::min(9, lowest_digit(cells[i]) + (i < added ? above : below));
    const int least = std::max(1, highest_digit(cells[i]) - (i < added ? below : above));
    cells[i] &= mask_up_to(most) & ~mask_up_to(least - 1);
    if (cells[i] == 0) return false;
  }
  return true;
}

bool narrow_by_bounds(std::span<Mask> cells, Operation operation, std::int64_t target) {
  if (operation == Operation::add) return narrow_by_total(cells, static_cast<int>(cells.size()), target);
  if (operation == Operation::multiply) return narrow_by_product(cells, target);
  std::array<Mask, most_square_cells> multiplied{};
  std::copy(cells.begin(), cells.end(), multiplied.begin());
  const bool multiplies = narrow_by_product({multiplied.data(), cells.size()}, target);
  const bool adds = narrow_by_total(cells, static_cast<int>(cells.size()), target);
  for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = (adds ? cells[i] : 0) | (multiplies ? multiplied[i] : 0);
  return adds || multiplies;
}

}  // namespace cagepress::search

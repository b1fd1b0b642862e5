#include "puzzles/kinds/square/sign_swaps.hpp"

#include <array>
#include <utility>

namespace cagepress::kinds::square {
namespace {

class SwapSearch {
 public:
  SwapSearch(const Fill& fill, Cells givens, std::span<const Sign> signs) : side_(fill.side()), signs_(signs) {
    for (int row = 0; row < side_; ++row) {
      for (int column = 0; column < side_; ++column) {
        const Digit digit = fill[row * side_ + column];
        digits_[row * side_ + column] = static_cast<std::uint8_t>(digit);
        column_of_[row][digit] = static_cast<std::uint8_t>(column);
        row_of_[column][digit] = static_cast<std::uint8_t>(row);
      }
    }
    for (const Cell cell : givens) is_given_[cell] = 1;
  }

  bool passes_through(Cell cell) const {
    const Place start{cell / side_, cell % side_};
    const Digit own = digits_[cell];
    for (const Digit other : Digits::up_to(side_).without(own)) {
      const int row = row_of_[start.column][other];
      const int column = column_of_[start.row][other];
      const auto by_rows = [&](Place link) {
        const Place partner{row, link.column};
        return std::pair{partner, Place{link.row, column_of_[link.row][digits_[cell_at(partner)]]}};
      };
      const auto by_columns = [&](Place link) {
        const Place partner{link.row, column};
        return std::pair{partner, Place{row_of_[link.column][digits_[cell_at(partner)]], link.column}};
      };
      const auto by_digits = [&](Place link) {
        const Place partner{link.row, column_of_[link.row][other]};
        return std::pair{partner, Place{row_of_[partner.column][own], partner.column}};
      };
      // Each chain takes the other digit from its place in the cell's row and in its column.
      if (is_given_[cell_at({row, start.column})] + is_given_[cell_at({start.row, column})] != 0) continue;
      if (fits(start, by_rows) || fits(start, by_columns) || fits(start, by_digits)) return true;
    }
    return false;
  }

 private:
  struct Place {
    int row;
    int column;
  };

  Cell cell_at(Place place) const { return place.row * side_ + place.column; }

  /// `step` gives the cell that a link trades digits with, and the next link.
  template <class Step>
  bool fits(Place start, Step step) const {
    auto digits = digits_;
    Place link = start;
    do {
      const auto [partner, next] = step(link);
      if (is_given_[cell_at(link)] + is_given_[cell_at(partner)] != 0) return false;
      std::swap(digits[cell_at(link)], digits[cell_at(partner)]);
      link = next;
    } while (cell_at(link) != cell_at(start));
    int faults = 0;
    for (const Sign sign : signs_) faults += static_cast<int>(digits[sign.smaller] > digits[sign.larger]);
    return faults == 0;
  }

  int side_;
  std::span<const Sign> signs_;
  std::array<std::uint8_t, most_cells> digits_{};
  std::array<std::uint8_t, most_cells> is_given_{};
  std::array<std::array<std::uint8_t, largest_side + 1>, largest_side> column_of_{};  ///< By row and digit.
  std::array<std::array<std::uint8_t, largest_side + 1>, largest_side> row_of_{};     ///< By column and digit.
};

}  // namespace

bool has_swap_through(Cells cells, const Fill& fill, Cells givens, std::span<const Sign> signs) {
  if (givens.covers(cells)) return false;
  const SwapSearch search(fill, givens, signs);
  for (const Cell cell : cells - givens) {
    if (search.passes_through(cell)) return true;
  }
  return false;
}

}  // namespace cagepress::kinds::square

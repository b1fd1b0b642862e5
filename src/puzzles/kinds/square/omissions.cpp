#include "puzzles/kinds/square/omissions.hpp"

namespace cagepress::kinds::square {

Omissions::Omissions(const Fill& fill) {
  for (const Cell cell : fill.geometry().cells) cells_of_[fill[cell] - 1].add(cell);
}

bool Omissions::is_evident(const Fill& fill, Cell cell, const WideCells& givens) const {
  const logic::Geometry& geometry = fill.geometry();
  WideCells closed = givens;
  closed.add(cell);
  for (const Cell given : givens& cells_of_[fill[cell] - 1]) closed |= geometry.peers[given];
  for (const int house : geometry.around[cell].house_list) {
    if (closed.covers(geometry.houses[house].wide)) return true;
  }
  const WideCells seen = geometry.peers[cell] & givens;
  if (seen.size() + 1 < fill.side()) return false;
  int digits = 0;
  for (Digit digit = 1; digit <= fill.side(); ++digit) digits += static_cast<int>(seen.meets(cells_of_[digit - 1]));
  return digits + 1 == fill.side();
}

bool Omissions::is_ambiguous(const Fill& fill, Cell cell, Cells givens) const {
  const int side = fill.side();
  const logic::Geometry& geometry = fill.geometry();
  const Cells seen = (geometry.around[cell].mask & givens) | Cells::of(cell);
  Digits others;
  for (Digit digit = 1; digit <= side; ++digit)
    others |= Digits::from_bits(static_cast<unsigned>(!seen.meets(cells_of(digit))) << (digit - 1));
  if (others.empty()) return false;
  for (const Digit other : others) {
    if (can_swap_digits(fill, cell, other, givens)) return true;
  }
  // Two lines of one band can trade digits if there are no other houses to mind.
  const int tall = geometry.layout.box_rows;
  if (tall == 0 || std::ssize(geometry.houses) != 3 * side || !geometry.layout.regions.empty()) return false;
  const auto can_trade = [&](int house, int line, int band, int step) {
    for (int offset = -(line % band) * step, left = band; left > 0; --left, offset += step) {
      if (others.has(fill[cell + offset]) && can_swap_lines(fill, cell, geometry.houses[house].mask, offset, givens))
        return true;
    }
    return false;
  };
  const int row = cell / side;
  const int column = cell % side;
  return can_trade(row, row, tall, side) || can_trade(side + column, column, side / tall, 1);
}

// Each house must have both or neither of its cells with the two digits in the chain.
bool Omissions::can_swap_digits(const Fill& fill, Cell cell, Digit other, Cells givens) const {
  const Cells both = cells_of(fill[cell]) | cells_of(other);
  Cells chain = Cells::of(cell);
  for (Cells followed; followed != chain;) {
    const Cell link = (chain - followed).front();
    followed.add(link);
    chain |= fill.geometry().around[link].mask & both;
    if (chain.meets(givens)) return false;
  }
  return true;
}

// The line takes a digit from the other, and so must hand over its own copy of that digit too.
bool Omissions::can_swap_lines(const Fill& fill, Cell cell, Cells line, int offset, Cells givens) const {
  Cell link = cell;
  do {
    if (givens.has(link) || givens.has(link + offset)) return false;
    link = (cells_of(fill[link + offset]) & line).front();
  } while (link != cell);
  return true;
}

}  // namespace cagepress::kinds::square

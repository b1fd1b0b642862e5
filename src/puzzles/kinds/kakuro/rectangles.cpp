#include "puzzles/kinds/kakuro/rectangles.hpp"

#include "puzzles/logic/digit_sets.hpp"

namespace cagepress::kinds::kakuro {

Rectangles::Rectangles(const Draft& draft) : draft_(draft), starts_{0} {
  for (int cell = 0; cell < draft.cell_count(); ++cell) {
    for (const int across : draft.cells_of(draft.runs_of(cell)[0])) {
      for (const int down : draft.cells_of(draft.runs_of(cell)[1])) {
        // The cells of an across run have consecutive numbers.
        const int opposite = down + across - cell;
        if (across == cell || down == cell || opposite < 0 || opposite >= draft.cell_count()) continue;
        if (draft.runs_of(opposite) == std::array{draft.runs_of(down)[0], draft.runs_of(across)[1]})
          corners_.push_back({across, down, opposite});
      }
    }
    starts_.push_back(corners_.size());
  }
}

bool Rectangles::can_trade_at(int cell) const {
  for (std::size_t index = starts_[cell]; index < starts_[cell + 1]; ++index) {
    if (can_trade(cell, corners_[index])) return true;
  }
  return false;
}

// Tries every amount at once: bit 8 + n stands for adding n to `a` and `d`, and taking it from `b` and `c`.
bool Rectangles::can_trade(int cell, Corners corners) const {
  const Digit a = draft_.digit(cell);
  const Digit b = draft_.digit(corners.across);
  const Digit c = draft_.digit(corners.down);
  const Digit d = draft_.digit(corners.opposite);
  const auto free_for = [&](int run, Digits ends) { return (Digits::up_to(9) - draft_.digits_in(run)) | ends; };
  const Digits ab = free_for(draft_.runs_of(cell)[0], {a, b});
  const Digits ac = free_for(draft_.runs_of(cell)[1], {a, c});
  const Digits cd = free_for(draft_.runs_of(corners.opposite)[0], {c, d});
  const Digits bd = free_for(draft_.runs_of(corners.opposite)[1], {b, d});
  const auto adding = [](Digit digit, Digits free) { return free.bits() << (9 - digit); };
  const auto taking = [&](Digit digit, Digits free) { return adding(10 - digit, logic::mirrored[free.bits()]); };
  constexpr unsigned nothing = 1U << 8;
  unsigned amounts = adding(a, ab & ac) & taking(b, ab & bd) & taking(c, ac & cd) & adding(d, bd & cd) & ~nothing;
  // Two corners of one run would meet halfway.
  for (const int gap : {b - a, c - a, b - d, c - d}) amounts &= ~(static_cast<unsigned>(gap % 2 == 0) << (8 + gap / 2));
  return amounts != 0;
}

}  // namespace cagepress::kinds::kakuro

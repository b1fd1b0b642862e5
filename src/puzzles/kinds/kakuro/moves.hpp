#pragma once

#include "puzzles/kinds/kakuro/draft.hpp"
#include "puzzles/kinds/kakuro/rectangles.hpp"

namespace cagepress::kinds::kakuro {

/// How unwelcome a run is, by its length and total.
using Prices = std::array<std::array<std::int16_t, 46>, 10>;

/// Makes random moves that lean towards a lower price, and spares the solver those that are plainly no good.
class Mover {
 public:
  /// All three must outlive the mover.
  Mover(Draft& draft, const Prices& prices, Random& random)
      : draft_(draft), prices_(prices), random_(random), rectangles_(draft) {}

  /// Brings a random fill down to the price that moves will hold it at. This needs no solver, so it costs little.
  void cheapen();
  /// Makes a move at or near a cell. False, as it often is, if it has done nothing.
  bool disturb(int cell);
  /// The same, but more cautious, for a draft that has one answer or few.
  bool nudge(int cell);

 private:
  bool consider(int cell);
  bool move_near(int cell, int most_loosening);

  Draft& draft_;
  const Prices& prices_;
  Random& random_;
  Rectangles rectangles_;
};

}  // namespace cagepress::kinds::kakuro

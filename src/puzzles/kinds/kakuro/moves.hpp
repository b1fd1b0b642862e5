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
  bool disturb(int cell) { return consider_near(cell) && make_unless_ambiguous(); }
  /// The same for a draft that has one answer, and is to keep it.
  bool nudge(int cell) { return consider_near(cell) && !loosens_much() && make_unless_ambiguous(); }

 private:
  bool consider(int cell);
  bool consider_near(int cell);
  bool loosens_much() const;
  bool make_unless_ambiguous();

  Draft& draft_;
  const Prices& prices_;
  Random& random_;
  Rectangles rectangles_;
};

}  // namespace cagepress::kinds::kakuro

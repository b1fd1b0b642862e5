#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "words/explain/names.hpp"

namespace cagepress::words {

/// One part of the grid that a step points at: houses, cages or loose cells, whichever its sentences name.
struct Spot {
  /// How a printed diagram tells it from the step's other spots. With `none` it is part of one of those.
  enum class Stress : std::uint8_t { shade, dark, outline, none };

  Stress stress = Stress::shade;
  std::vector<House> houses{};
  std::vector<int> cages{};
  std::vector<Cell> cells{};
  bool pencilled = false;      ///< Its candidates make the pattern, whether or not the step changes them.
  Digit digit = 0;             ///< The one digit that the pattern is of, if any.
  std::string_view caption{};  ///< The key of the sentence that names it, if a list of its parts would not do.
};

/// All that a step points at.
struct Focus {
  std::vector<Spot> spots{};  ///< As a diagram tells them apart and a nudge names them, the narrowest last.
  Spot in_player{};           ///< The player has one mark each for houses, cages and cells, and no key.
};

/// Diagrams, nudges and the player all go by this.
Focus focus_of(const Step& step);
/// The one spot that a nudge names.
Spot where_to_look(const Step& step);
/// A printed cage, a hidden one, or a lone cell.
Spot spot_of(const AnyCage& cage, Spot::Stress stress = Spot::Stress::shade);

/// "row 3", "the 17 cage at r1c1", "r1c1 and r1c2"
std::string name_of(const Names& names, const Spot& spot);

}  // namespace cagepress::words

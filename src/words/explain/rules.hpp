#pragma once

#include <set>
#include <string>
#include <vector>

#include "puzzles/model/request.hpp"
#include "words/language/language.hpp"

namespace cagepress::words {

/// What a reader must be told in order to solve some puzzles of one family.
struct Rules {
  Kind kind = Kind::sudoku;
  std::set<int> tops{};              ///< The highest digit of each size.
  std::set<Operation> operations{};  ///< Calcudoku: those of its cages, `equal` and `hidden` included.
  bool givens = false;               ///< Some digits are printed in the grid.
  Variant variant = Variant::classic;
  /// Whether each puzzle has them. One that was read may, whatever its variant.
  std::set<bool> diagonals{};
  std::set<bool> windows{};

  Family family() const { return {kind, variant}; }
  /// Takes in one more puzzle of this family.
  void add(const Puzzle& puzzle);
  bool operator==(const Rules&) const = default;
};

Rules rules_of(const Puzzle& puzzle);

/// The rules in full, one to an item. They say whether cages may repeat digits, and name only the operations in use.
std::vector<std::string> rules_in_full(const Language& language, const Rules& rules);

/// The same in two or three short sentences, for a column, a worksheet or a screen.
std::string rules_in_brief(const Language& language, const Rules& rules);

/// The same for a pupil who was set `request`. Operations are named only if the recipe chose them, since those that
/// come with a level would give the level away.
std::string rules_for_pupil(const Language& language, Rules rules, const Request& request);

}  // namespace cagepress::words

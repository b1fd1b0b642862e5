#pragma once

#include <string>

#include "cagepress/puzzle.hpp"
#include "graphics/edition/printer.hpp"
#include "graphics/edition/theme.hpp"
#include "words/language/language.hpp"

namespace cagepress::edition {

inline constexpr Length large_print_type = points(16);

/// How puzzles look on paper: everything that may differ between two printings of the same lock.
struct Edition {
  Theme theme;
  words::Language language;
  Printer printer;
  bool large_print = false;
  bool photocopied = false;  ///< For worksheets: sturdier lines, and no meaning carried by grey.

  Length smallest_type() const;
  Length thinnest_line() const;
  /// Whether greys survive.
  bool tints() const { return printer.tints && !photocopied; }

  /// The theme's style at `scale` times its size, never under the smallest type. Large print is larger throughout,
  /// in a plain face with neither italics nor capitals.
  frame::TextStyle style(Type type, double scale = 1) const;
  /// The theme's rule, never under the thinnest line.
  frame::Stroke rule() const;
  /// What follows a Calcudoku clue's number: the theme's sign, or else the language's. "" for `equal` and `hidden`.
  std::string sign(Operation operation) const;
};

/// The edition's language with the signs that its grids print. Use it for any words that stand beside a grid.
words::Language language_of(const Edition& edition);

}  // namespace cagepress::edition

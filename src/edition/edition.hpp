#pragma once

#include <string>
#include <string_view>

#include "cagepress/puzzle.hpp"
#include "edition/language.hpp"
#include "edition/printer.hpp"
#include "edition/theme.hpp"

namespace cagepress::edition {

inline constexpr Length large_print_type = points(16);

/// How puzzles look on paper: everything that may differ between two printings of the same lock.
struct Edition {
  Theme theme;
  Language language;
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

/// An edition from bundled parts, by name. Throws Error if one is unknown.
Edition bundled_edition(std::string_view theme = "classic", std::string_view language = "en",
                        std::string_view printer = "office");

}  // namespace cagepress::edition

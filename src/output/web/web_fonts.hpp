#pragma once

#include <array>
#include <string>
#include <string_view>

#include "graphics/edition/edition.hpp"

namespace cagepress::web {

/// The theme's faces, cut down to the characters that the page shows.
class WebFonts {
 public:
  /// Notes the characters of UTF-8 text.
  void cover(std::string_view text);

  /// `@font-face` rules, with their data, for the families `Text`, `Heading`, `Digit`, `Given` and `Clue`.
  std::string css(const edition::Edition& edition) const;

 private:
  std::array<bool, 128> ascii_{};
  std::u32string others_;  // Sorted.
};

}  // namespace cagepress::web

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace cagepress::frame {

/// Cyan, magenta, yellow and black, in percent.
using Inks = std::array<std::uint8_t, 4>;

/// An opaque flat colour. A grey prints in black ink alone.
struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::optional<Inks> inks{};  ///< If the user chose them; a press then gets exactly these.

  constexpr bool is_grey() const { return red == green && green == blue; }
  bool operator==(const Colour&) const = default;
};

/// A tint of black: `ink` runs from 0 (white) to 1.
constexpr Colour tint(double ink) {
  const auto level = static_cast<std::uint8_t>(255.99 * (1 - ink));
  return {level, level, level};
}

inline constexpr Colour black = tint(1);
inline constexpr Colour white = tint(0);

/// Reads `#1d3557`, `1d3557`, `#fa0`, `cmyk(90, 60, 0, 30)` or a common English name such as `navy`.
std::optional<Colour> parse_colour(std::string_view text);

/// `#1d3557`
std::string hex(Colour colour);

/// `share` of `to` mixed into `from`.
Colour blend(Colour from, Colour to, double share);

/// The contrast ratio of two colours as WCAG defines it, from 1 to 21.
double contrast(Colour one, Colour other);

/// The most ink that a press takes on one spot, in percent.
inline constexpr int ink_limit = 240;

/// The inks that print `colour`, within `ink_limit`: its own if it has them, black alone for a grey, and otherwise
/// those that the bundled profile gives for it as sRGB.
Inks inks_of(Colour colour);

/// The same for pixels of red, green and blue, as four bytes each. Any thread may call it.
std::string inks_of_pixels(std::string_view pixels);

}  // namespace cagepress::frame

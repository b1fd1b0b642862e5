#pragma once

#include <compare>
#include <optional>
#include <string_view>

namespace cagepress {

/// A distance on paper.
struct Length {
  double pt = 0;

  constexpr double inches() const { return pt / 72; }
  constexpr double millimetres() const { return pt * 25.4 / 72; }

  constexpr Length operator-() const { return {-pt}; }
  constexpr Length operator+(Length other) const { return {pt + other.pt}; }
  constexpr Length operator-(Length other) const { return {pt - other.pt}; }
  constexpr Length operator*(double factor) const { return {pt * factor}; }
  constexpr Length operator/(double divisor) const { return {pt / divisor}; }
  constexpr double operator/(Length other) const { return pt / other.pt; }
  constexpr Length& operator+=(Length other) { return *this = *this + other; }
  constexpr Length& operator-=(Length other) { return *this = *this - other; }
  constexpr bool operator==(Length other) const { return pt == other.pt; }
  constexpr std::partial_ordering operator<=>(Length other) const { return pt <=> other.pt; }
};

constexpr Length operator*(double factor, Length length) { return length * factor; }
constexpr Length points(double value) { return {value}; }
constexpr Length inches(double value) { return {value * 72}; }
constexpr Length millimetres(double value) { return {value * 72 / 25.4}; }

struct Extent {
  Length width{};
  Length height{};

  bool operator==(const Extent&) const = default;
};

/// Reads `19p6` (picas and points), `82.5mm`, `8,5 cm`, `2in`, `2"` or `234 pt`. A bare number is not a length.
std::optional<Length> parse_length(std::string_view text);

}  // namespace cagepress

#include "graphics/frame/colour.hpp"

#include <fmt/format.h>
#include <pango/pango.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/text.hpp"
#include "graphics/frame/colour_names.hpp"

namespace cagepress::frame {
namespace {

std::uint8_t rounded_byte(double value) { return static_cast<std::uint8_t>(std::lround(value)); }

std::optional<Colour> parse_hex(std::string_view digits) {
  if (digits.size() != 3 && digits.size() != 6) return std::nullopt;
  const std::size_t each = digits.size() / 3;
  std::array<std::uint8_t, 3> parts{};
  for (std::size_t i = 0; i < 3; ++i) {
    const char* start = digits.data() + i * each;
    if (std::from_chars(start, start + each, parts[i], 16).ptr != start + each) return std::nullopt;
    if (each == 1) parts[i] *= 17;
  }
  return Colour{parts[0], parts[1], parts[2]};
}

std::optional<Colour> parse_inks(std::string text) {
  std::replace_if(
      text.begin(), text.end(), [](char c) { return c == ',' || c == '%' || c == '(' || c == ')'; }, ' ');
  Inks inks{};
  std::size_t count = 0;
  for (const std::string_view word : split(text, ' ')) {
    if (word.empty()) continue;
    const std::optional<std::uint64_t> percent = parse_number(word);
    if (!percent || *percent > 100 || count == inks.size()) return std::nullopt;
    inks[count++] = static_cast<std::uint8_t>(*percent);
  }
  if (count != inks.size()) return std::nullopt;
  const auto light = [&](int ink) { return rounded_byte(255 * (1 - ink / 100.0) * (1 - inks[3] / 100.0)); };
  return Colour{light(inks[0]), light(inks[1]), light(inks[2]), inks};
}

double luminance(Colour colour) {
  const auto linear = [](int part) {
    const double share = part / 255.0;
    return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) + 0.0722 * linear(colour.blue);
}

}  // namespace

std::optional<Colour> parse_colour(std::string_view text) {
  const std::string word = lower_case(trimmed(text));
  if (word.starts_with("cmyk")) return parse_inks(word.substr(4));
  for (const auto& [name, digits] : colour_names) {
    if (word == name) return parse_hex(digits);
  }
  if (word.starts_with('#')) return parse_hex(std::string_view(word).substr(1));
  // Pango has the web's names, and takes them with or without spaces.
  if (PangoColor named{}; word.find('\0') == std::string::npos && pango_color_parse(&named, word.c_str()) != 0) {
    const auto byte = [](int part) { return static_cast<std::uint8_t>(part >> 8); };
    return Colour{byte(named.red), byte(named.green), byte(named.blue)};
  }
  return parse_hex(word);
}

std::string hex(Colour colour) { return fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue); }

Colour blend(Colour from, Colour to, double share) {
  const auto mixed = [&](int one, int other) { return rounded_byte(one + (other - one) * share); };
  return {mixed(from.red, to.red), mixed(from.green, to.green), mixed(from.blue, to.blue)};
}

double contrast(Colour one, Colour other) {
  const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return std::max(ratio, 1 / ratio);
}

}  // namespace cagepress::frame

#include "base/length.hpp"

#include <string>

#include "base/text.hpp"

namespace cagepress {
namespace {

// Takes a number from the front of `text`, with a decimal point or comma. No locale is involved.
std::optional<double> take_number(std::string_view& text) {
  double value = 0;
  double scale = 1;
  int digits = 0;
  bool fraction = false;
  for (; !text.empty(); text.remove_prefix(1)) {
    const char c = text.front();
    if (c >= '0' && c <= '9') {
      value = value * 10 + (c - '0');
      if (fraction) scale *= 10;
      ++digits;
    } else if ((c == '.' || c == ',') && !fraction) {
      fraction = true;
    } else {
      break;
    }
  }
  if (digits == 0 || digits > 12) return std::nullopt;
  return value / scale;
}

}  // namespace

std::optional<Length> parse_length(std::string_view text) {
  const std::string lower = lower_case(trimmed(text));
  std::string_view rest = lower;
  const std::optional<double> number = take_number(rest);
  if (!number) return std::nullopt;
  rest = trimmed(rest);
  if (is_one_of(rest, {"pt", "point", "points"})) return points(*number);
  if (rest == "mm") return millimetres(*number);
  if (rest == "cm") return millimetres(*number * 10);
  if (is_one_of(rest, {"in", "inch", "inches", "\"", "”", "″"})) return inches(*number);
  if (is_one_of(rest, {"p", "pc", "pica", "picas"})) return points(*number * 12);
  if (!rest.starts_with('p')) return std::nullopt;
  rest.remove_prefix(1);
  const std::optional<double> extra = take_number(rest);
  if (!extra || !rest.empty()) return std::nullopt;
  return points(*number * 12 + *extra);
}

}  // namespace cagepress

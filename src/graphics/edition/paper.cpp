#include "graphics/edition/paper.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <utility>

#include "base/text.hpp"

namespace cagepress::edition {
namespace {

constexpr Extent metric(double width, double height) { return {millimetres(width), millimetres(height)}; }
constexpr Extent imperial(double width, double height) { return {inches(width), inches(height)}; }

constexpr std::array papers{
    Paper{"a3", metric(297, 420)},        Paper{"a4", metric(210, 297)},
    Paper{"a5", metric(148, 210)},        Paper{"a6", metric(105, 148)},
    Paper{"b5", metric(176, 250)},        Paper{"letter", imperial(8.5, 11)},
    Paper{"legal", imperial(8.5, 14)},    Paper{"half-letter", imperial(5.5, 8.5)},
    Paper{"tabloid", imperial(11, 17)},   Paper{"trade", imperial(6, 9)},
    Paper{"royal", imperial(6.14, 9.21)}, Paper{"executive", imperial(7.25, 10.5)},
};

std::string unit_of(std::string_view side) { return std::string(side.substr(side.find_last_of("0123456789") + 1)); }

std::optional<Extent> parse_sides(std::string text) {
  for (const std::string_view times : {"×", "by", "*"}) text = replaced(text, times, "x");
  for (const std::string_view inch : {"”", "″", "''", "\"", "inches", "inch"}) text = replaced(text, inch, "in");
  const std::vector<std::string_view> sides = split(text, 'x');
  if (sides.size() != 2) return std::nullopt;
  const auto in_unit = [&](const std::string& unit) -> std::optional<Extent> {
    const auto side = [&](int i) {
      return parse_length(std::string(sides[i]) + (unit_of(sides[i]).empty() ? unit : ""));
    };
    const std::optional<Length> width = side(0);
    const std::optional<Length> height = side(1);
    if (!width || !height) return std::nullopt;
    return Extent{*width, *height};
  };
  for (const std::string_view side : {sides[1], sides[0]}) {
    if (!unit_of(side).empty()) return in_unit(unit_of(side));
  }
  const std::optional<Extent> size = in_unit("in");
  if (!size || std::max(size->width, size->height) <= inches(20)) return size;
  return std::min(size->width, size->height) >= inches(50) ? in_unit("mm") : std::nullopt;
}

std::optional<Extent> parse_upright(const std::string& text) {
  for (const Paper& paper : papers) {
    const std::string id = replaced(paper.id, "-", "");
    if (text == id || text == "us" + id || text == "din" + id || text == "iso" + id) return paper.size;
  }
  return parse_sides(text);
}

}  // namespace

std::span<const Paper> named_papers() { return papers; }

std::optional<Extent> parse_paper(std::string_view text) {
  std::string name = folded(text);
  if (name.starts_with('-')) return std::nullopt;
  const bool landscape = name.find("landscape") != std::string::npos;
  for (const std::string_view noise : {"landscape", "portrait", "-", "\u00a0", "(", ")"})
    name = replaced(name, noise, "");
  if (name.ends_with(',')) name.pop_back();
  std::optional<Extent> size = parse_upright(name);
  if (!size || std::min(size->width, size->height) < inches(1) || std::max(size->width, size->height) > inches(50)) {
    return std::nullopt;
  }
  if (landscape && size->width < size->height) std::swap(size->width, size->height);
  return size;
}

std::string paper_name(Extent size) {
  for (const Paper& paper : papers) {
    // Authors know the other inch sizes by their measures.
    const bool known_by_name = paper.id.size() == 2 || paper.id == "letter" || paper.id == "legal";
    if (known_by_name && same_paper(paper.size, size)) return std::string(paper.id);
  }
  const auto whole = [](double value) { return std::abs(value - std::round(value)) < 0.001; };
  if (whole(size.width.inches() * 1000) && whole(size.height.inches() * 1000)) {
    return fmt::format("{:g}x{:g}in", size.width.inches(), size.height.inches());
  }
  return fmt::format("{:.4g}x{:.4g}mm", size.width.millimetres(), size.height.millimetres());
}

bool same_paper(Extent one, Extent other) {
  constexpr double slack = inches(0.015).pt;
  return std::abs((one.width - other.width).pt) < slack && std::abs((one.height - other.height).pt) < slack;
}

}  // namespace cagepress::edition

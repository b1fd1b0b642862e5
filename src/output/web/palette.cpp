#include "output/web/palette.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace cagepress::web {
namespace {

using frame::blend;
using frame::Colour;
using frame::contrast;

constexpr double least_contrast = 4.6;
constexpr int blend_steps = 40;

bool is_dark(Colour colour) { return contrast(colour, frame::white) > contrast(colour, frame::black); }

/// `colour`, moved towards `limit` no further than it takes to pass.
template <class Passes>
Colour moved_until(Colour colour, Colour limit, Passes passes) {
  for (int step = 0; step < blend_steps; ++step) {
    const Colour moved = blend(colour, limit, static_cast<double>(step) / blend_steps);
    if (passes(moved)) return moved;
  }
  return limit;
}

/// As bright as its hue can be. Adding white alone would leave a dark accent grey.
Colour at_full_strength(Colour colour) {
  const int most = std::max({colour.red, colour.green, colour.blue, std::uint8_t{1}});
  const auto scaled = [&](int level) { return static_cast<std::uint8_t>(level * 255 / most); };
  return {scaled(colour.red), scaled(colour.green), scaled(colour.blue)};
}

std::string variables_of(const Palette& palette) {
  using frame::hex;
  return fmt::format(
      ":root{{color-scheme:{};--page:{};--paper:{};--faint:{};--soft:{};--highlight:{};--block:{};--text:{};--muted:{};"
      "--accent:{};--pen:{};--alarm:{};--line:{}}}",
      is_dark(palette.page) ? "dark" : "light", hex(palette.page), hex(palette.paper), hex(palette.faint),
      hex(palette.soft), hex(palette.highlight), hex(palette.block), hex(palette.text), hex(palette.muted),
      hex(palette.accent), hex(palette.pen), hex(palette.alarm), hex(palette.line));
}

}  // namespace

Palette palette_of(const edition::WebColours& colours) {
  const bool dark = is_dark(colours.background);
  const Colour strongest = dark ? frame::white : frame::black;
  // A ground in the middle of the range would leave no ink but black or white.
  const auto ground = [&](Colour colour) {
    return moved_until(colour, dark ? frame::black : frame::white,
                       [&](Colour moved) { return contrast(moved, strongest) >= 8; });
  };
  Palette palette{.page = ground(colours.background), .highlight = ground(colours.highlight)};
  palette.paper = ground(blend(palette.page, frame::white, dark ? 0.08 : 0.75));
  palette.faint = ground(blend(palette.paper, colours.text, dark ? 0.08 : 0.065));
  palette.soft = ground(blend(palette.paper, palette.highlight, 0.5));
  palette.block = ground(dark ? blend(palette.page, frame::black, 0.6) : blend(palette.paper, colours.text, 0.24));

  const std::array grounds{palette.page, palette.paper, palette.faint, palette.soft, palette.highlight};
  const auto legible = [&](Colour ink) {
    return std::all_of(grounds.begin(), grounds.end(), [&](Colour on) { return contrast(ink, on) >= least_contrast; });
  };
  palette.text = moved_until(colours.text, strongest, [&](Colour ink) {
    return legible(ink) && contrast(ink, palette.block) >= least_contrast;
  });
  palette.muted = moved_until(blend(palette.text, palette.page, 0.35), strongest, legible);
  palette.accent = moved_until(colours.accent, strongest, legible);
  const bool red = colours.accent.red > std::max(colours.accent.green, colours.accent.blue) + 40;
  palette.pen = red ? moved_until(Colour{0x2a, 0x6f, 0xe0}, strongest, legible) : palette.accent;
  palette.alarm = moved_until(dark ? Colour{0xff, 0x70, 0x60} : Colour{0xd0, 0x10, 0x10}, strongest, legible);
  palette.line = blend(palette.paper, palette.text, 0.35);
  return palette;
}

edition::WebColours darkened(const edition::WebColours& colours) {
  if (is_dark(colours.background)) return colours;
  const Colour night = blend(frame::tint(0.92), colours.text, 0.3);
  const Colour hue = at_full_strength(colours.accent);
  return {.background = night,
          .text = blend(colours.background, night, 0.08),
          .accent = blend(hue, frame::white, 0.45),
          .highlight = blend(night, blend(hue, frame::white, 0.1), 0.42)};
}

std::string palette_css(const edition::WebColours& colours) {
  const edition::WebColours printed{frame::white, frame::black, frame::tint(0.75), frame::white};
  return fmt::format("{}\n@media (prefers-color-scheme:dark){{{}}}\n@media print{{{}}}\n",
                     variables_of(palette_of(colours)), variables_of(palette_of(darkened(colours))),
                     variables_of(palette_of(printed)));
}

}  // namespace cagepress::web

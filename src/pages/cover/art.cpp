#include <algorithm>
#include <cmath>
#include <numbers>

#include "pages/cover/wrap.hpp"
#include "pages/layout/showpiece.hpp"

namespace cagepress::pages::cover {
namespace {

double radians(double degrees) { return degrees * std::numbers::pi / 180; }

// The side of the upright square that holds a turned square of side 1.
double spread_of(double degrees) { return std::cos(radians(degrees)) + std::abs(std::sin(radians(degrees))); }

void place_about(frame::Frame& sheet, frame::Frame part, frame::Point centre, double degrees) {
  const double cosine = std::cos(radians(degrees));
  const double sine = std::sin(radians(degrees));
  const frame::Point half{(part.width * cosine - part.height * sine) / 2,
                          (part.width * sine + part.height * cosine) / 2};
  sheet.place_turned(std::move(part), centre - half, degrees);
}

graphics::Overlay coloured_position(const Wrap& wrap, const Verified& verified, bool begun) {
  const Colours& colours = wrap.colours;
  const auto wash = [&](frame::Colour colour) {
    // As deep as leaves the clues easy to read, and grey only if there is no other colour.
    const frame::Colour hue = frame::contrast(colour, frame::white) > 16 ? colours.background : colour;
    double share = 0.6;
    while (share > 0.15 && frame::contrast(frame::blend(colours.paper, hue, share), colours.paper) > 1.45)
      share -= 0.04;
    return frame::blend(colours.paper, hue, share);
  };
  const frame::Colour deep = wash(colours.accent);
  const frame::Colour light =
      wrap.design() == edition::Design::playful ? wash(colours.background) : frame::blend(colours.paper, deep, 0.4);
  const bool dark_ground = frame::contrast(colours.background, colours.paper) > 4.5;
  const graphics::Palette palette{
      .paper = colours.paper,
      .lines = colours.ink,
      .clues = colours.ink,
      .digits = colours.ink,
      .blocks = frame::blend(colours.paper, dark_ground ? colours.background : colours.ink, 0.38)};
  return patchwork(verified, palette, deep, light, begun);
}

Length card_corner(const Wrap& wrap, Length side) {
  return wrap.design() == edition::Design::playful ? side * 0.055 : Length{};
}

frame::Frame plain_card(const Wrap& wrap, Extent size, frame::Colour colour) {
  frame::Frame card{.width = size.width, .height = size.height};
  card.fill(frame::Path().rectangle(frame::box_at({}, size), card_corner(wrap, size.width)), colour);
  return card;
}

void place_with_shadow(frame::Frame& sheet, const Wrap& wrap, frame::Frame card, frame::Point centre, double degrees) {
  const frame::Colour shadow = mixed(wrap.colours.background, frame::black, 0.3);
  place_about(sheet, plain_card(wrap, card.extent(), shadow), centre + frame::Point{wrap.unit() * 3, wrap.unit() * 4},
              degrees);
  place_about(sheet, std::move(card), centre, degrees);
}

// Lying flat, with its point at the left.
frame::Frame pencil(const Wrap& wrap, Length length) {
  const Length thick = length * 0.075;
  const Length cone = thick * 1.9;
  const Length ferrule = length - thick * 1.6;
  const Colours& colours = wrap.colours;
  frame::Frame drawn{.width = length, .height = thick};
  const auto band = [&](Length left, Length right, double from, double to, frame::Colour colour) {
    drawn.fill(frame::Path().rectangle({left, thick * from, right, thick * to}), colour);
  };
  drawn.fill(frame::Path().polygon({{{}, thick / 2}, {cone, {}}, {cone + thick, thick / 2}, {cone, thick}}),
             {0xf0, 0xd2, 0xa4});
  drawn.fill(frame::Path().polygon({{{}, thick / 2}, {cone * 0.36, thick * 0.32}, {cone * 0.36, thick * 0.68}}),
             frame::tint(0.88));
  drawn.fill(frame::Path().rectangle({ferrule, {}, length, thick}, thick * 0.3), {0xe8, 0x8c, 0x8c});
  band(cone, ferrule, 0, 1, colours.accent);
  band(cone, ferrule, 0, 0.3, mixed(colours.accent, frame::white, 0.28));
  band(cone, ferrule, 0.7, 1, mixed(colours.accent, frame::black, 0.22));
  band(ferrule, ferrule + thick * 0.8, 0, 1, frame::tint(0.22));
  band(ferrule, ferrule + thick * 0.8, 0.7, 1, frame::tint(0.38));
  return drawn;
}

frame::Path seal_outline(const Wrap& wrap, Length radius) {
  if (wrap.design() != edition::Design::playful) return frame::Path().circle({radius, radius}, radius);
  constexpr int corners = 32;
  std::vector<frame::Point> star;
  for (int corner = 0; corner < corners; ++corner) {
    const Length reach = radius * (corner % 2 == 0 ? 1.08 : 0.92);
    const double angle = radians(360.0 * corner / corners);
    star.push_back({radius + reach * std::cos(angle), radius + reach * std::sin(angle)});
  }
  return frame::Path().polygon(star);
}

frame::Frame count_seal(const Wrap& wrap) {
  const frame::Colour ink = wrap.colours.on_accent;
  frame::TextStyle number = wrap.style(edition::Type::title, wrap.puzzles.size() < 1000 ? 33 : 26, ink);
  frame::TextStyle noun = wrap.style(edition::Type::subheading, 12, ink);
  number.leading = 0.92;
  noun.leading = 1.1;
  frame::Frame words = frame::stacked(
      {frame::line(std::to_string(wrap.puzzles.size()), number),
       frame::line(wrap.edition.language.say("book.cover.seal", {{"count", wrap.puzzles.size()}}), noun)},
      {}, frame::Align::centre);
  const Length radius = std::max(wrap.unit() * 43, points(std::hypot(words.width.pt, words.height.pt)) * 0.58);
  frame::Frame seal{.width = radius * 2, .height = radius * 2};
  seal.fill(seal_outline(wrap, radius), wrap.colours.accent);
  if (wrap.design() == edition::Design::classic) {
    seal.stroke(frame::Path().circle({radius, radius}, radius * 0.91),
                {std::max(wrap.edition.thinnest_line(), wrap.unit() * 0.8), ink});
  }
  const frame::Point corner{radius - words.width / 2, radius - words.height / 2};
  seal.place(std::move(words), corner);
  return seal;
}

}  // namespace

std::optional<frame::Frame> puzzle_card(const Wrap& wrap, const Verified& verified, Length side, bool begun) {
  const Length border = side * 0.03;
  std::optional<frame::Frame> grid =
      draw_showpiece(verified.puzzle(), coloured_position(wrap, verified, begun), side - border * 2, wrap.edition);
  if (!grid) return std::nullopt;
  frame::Frame card = plain_card(wrap, {grid->width + border * 2, grid->height + border * 2}, wrap.colours.paper);
  card.place(std::move(*grid), {border, border});
  return card;
}

void draw_still_life(frame::Frame& sheet, const Wrap& wrap, frame::Box room) {
  const std::vector<const Verified*> shown = showpieces(wrap.puzzles);
  const double tilt = wrap.design() == edition::Design::classic ? -3 : -6;
  const frame::Point centre{(room.left + room.right) / 2, (room.top + room.bottom) / 2};
  const bool fanned = shown.size() > 2 && shown[0]->puzzle().kind != shown[1]->puzzle().kind;
  const Length side = std::min(room.width() * (fanned ? 0.76 : 0.96), room.height()) / spread_of(tilt);

  if (fanned) {
    constexpr double fan = 11;
    const Length small = side * 0.78;
    const Length reach = std::min(side * 0.45, (room.width() - small * spread_of(fan)) / 2);
    for (const int hand : {-1, 1}) {
      const Verified& other = *shown[hand < 0 ? 1 : 2];
      if (std::optional<frame::Frame> card = puzzle_card(wrap, other, small, false)) {
        place_with_shadow(sheet, wrap, std::move(*card), centre + frame::Point{reach * hand, side * 0.02}, fan * hand);
      }
    }
  }
  Extent top_card{side, side};
  if (std::optional<frame::Frame> card = puzzle_card(wrap, *shown.front(), side, true)) {
    top_card = card->extent();
    if (!fanned) place_with_shadow(sheet, wrap, plain_card(wrap, top_card, wrap.colours.accent), centre, -tilt * 0.7);
    place_with_shadow(sheet, wrap, std::move(*card), centre, tilt);
    const Length length = side * 0.62;
    const Length x = std::min(centre.x + top_card.width * 0.43, room.right - length * 0.3);
    place_about(sheet, pencil(wrap, length), {x, centre.y + top_card.height * 0.2}, -56);
  }
  frame::Frame seal = count_seal(wrap);
  const Length radius = seal.width / 2;
  const Length x = std::max(room.left + radius, centre.x - top_card.width / 2 + radius * 0.1);
  const Length y = std::min(room.bottom - radius * 0.9, centre.y + top_card.height / 2 - radius * 0.3);
  place_about(sheet, std::move(seal), {x, y}, wrap.design() == edition::Design::playful ? -10 : 0);
}

}  // namespace cagepress::pages::cover

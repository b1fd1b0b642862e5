#include "pages/cover/art.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "graphics/frame/image.hpp"
#include "pages/layout/showpiece.hpp"
#include "recipe/artwork.hpp"
#include "recipe/contents.hpp"

namespace cagepress::pages::cover {
namespace {

constexpr double card_border = 0.03;  // As a share of its side.

double radians(double degrees) { return degrees * std::numbers::pi / 180; }

graphics::Overlay coloured_position(const Wrap& wrap, const Verified& verified) {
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
      wrap.manner() == edition::Design::playful ? wash(colours.background) : frame::blend(colours.paper, deep, 0.4);
  const bool dark_ground = frame::contrast(colours.background, colours.paper) > 4.5;
  const graphics::Palette palette{
      .paper = colours.paper,
      .lines = colours.ink,
      .clues = colours.ink,
      .digits = colours.ink,
      .blocks = frame::blend(colours.paper, dark_ground ? colours.background : colours.ink, 0.38)};
  return patchwork(verified, palette, deep, light);
}

// A cover's grids are pictures, and at large print's size few would have room for their clues.
edition::Edition for_pictures(const Wrap& wrap, const Puzzle& puzzle) {
  edition::Edition edition = wrap.edition.with(recipe::symbols_of(wrap.puzzles, puzzle));
  edition.large_print = false;
  return edition;
}

frame::Frame on_card(const Wrap& wrap, frame::Frame grid, Length border) {
  frame::Frame card = plain_card(wrap, {grid.width + border * 2, grid.height + border * 2}, wrap.colours.paper);
  card.place(std::move(grid), {border, border});
  return card;
}

frame::Path seal_outline(const Wrap& wrap, Length radius) {
  if (wrap.manner() != edition::Design::playful) return frame::Path().circle({radius, radius}, radius);
  constexpr int corners = 32;
  std::vector<frame::Point> star;
  for (int corner = 0; corner < corners; ++corner) {
    const Length reach = radius * (corner % 2 == 0 ? 1.08 : 0.92);
    const double angle = radians(360.0 * corner / corners);
    star.push_back({radius + reach * std::cos(angle), radius + reach * std::sin(angle)});
  }
  return frame::Path().polygon(star);
}

}  // namespace

double spread_of(double degrees) { return std::cos(radians(degrees)) + std::abs(std::sin(radians(degrees))); }

void place_about(frame::Frame& sheet, frame::Frame part, frame::Point centre, double degrees) {
  const double cosine = std::cos(radians(degrees));
  const double sine = std::sin(radians(degrees));
  const frame::Point half{(part.width * cosine - part.height * sine) / 2,
                          (part.width * sine + part.height * cosine) / 2};
  sheet.place_turned(std::move(part), centre - half, degrees);
}

void place_with_shadow(frame::Frame& sheet, const Wrap& wrap, frame::Frame card, frame::Point centre, double degrees,
                       frame::Colour ground) {
  const frame::Point fall{wrap.unit() * 3, wrap.unit() * 4};
  place_about(sheet, plain_card(wrap, card.extent(), mixed(ground, frame::black, 0.3)), centre + fall, degrees);
  place_about(sheet, std::move(card), centre, degrees);
}

void add_checks(frame::Path& path, frame::Point corner, Length square) {
  for (int cell = 0; cell < 9; cell += 2) {
    const int row = cell / 3;
    path.rectangle(frame::box_at(corner + frame::Point{square * (cell % 3), square * row}, {square, square}));
  }
}

frame::Frame plain_card(const Wrap& wrap, Extent size, frame::Colour colour) {
  const Length corner = wrap.manner() == edition::Design::playful ? size.width * 0.055 : Length{};
  frame::Frame card{.width = size.width, .height = size.height};
  card.fill(frame::Path().rectangle(frame::box_at({}, size), corner), colour);
  return card;
}

std::optional<frame::Frame> sample_card(const Wrap& wrap, const Verified& verified, Length side) {
  const Length border = side * card_border;
  std::optional<frame::Frame> grid = draw_showpiece(verified.puzzle(), coloured_position(wrap, verified),
                                                    side - border * 2, for_pictures(wrap, verified.puzzle()));
  if (!grid) return std::nullopt;
  return on_card(wrap, std::move(*grid), border);
}

frame::Frame puzzle_card(const Wrap& wrap, const Verified& verified, Length side) {
  const Length border = side * card_border;
  return on_card(wrap, bare_grid(wrap, verified.puzzle(), coloured_position(wrap, verified), side - border * 2),
                 border);
}

frame::Frame bare_grid(const Wrap& wrap, const Puzzle& puzzle, const graphics::Overlay& position, Length side) {
  return draw_emblem(puzzle, position, side, for_pictures(wrap, puzzle)).value_or(frame::Frame{});
}

const Verified& best_puzzle(const Wrap& wrap) { return *showpieces(wrap.puzzles).front(); }

frame::Frame count_words(const Wrap& wrap, frame::Colour colour) {
  frame::TextStyle number = wrap.style(edition::Type::title, wrap.puzzles.size() < 1000 ? 33 : 26, colour);
  frame::TextStyle noun = wrap.style(edition::Type::subheading, 12, colour);
  number.leading = 0.92;
  noun.leading = 1.1;
  return frame::stacked(
      {frame::line(std::to_string(wrap.puzzles.size()), number),
       frame::line(wrap.edition.language.say("book.cover.seal", {{"count", wrap.puzzles.size()}}), noun)},
      {}, frame::Align::centre);
}

frame::Frame count_seal(const Wrap& wrap) {
  const frame::Colour ink = wrap.colours.on_accent;
  frame::Frame words = count_words(wrap, ink);
  const Length radius = std::max(wrap.unit() * 43, points(std::hypot(words.width.pt, words.height.pt)) * 0.58);
  frame::Frame seal{.width = radius * 2, .height = radius * 2};
  seal.fill(seal_outline(wrap, radius), wrap.colours.accent);
  if (wrap.manner() == edition::Design::classic) {
    seal.stroke(frame::Path().circle({radius, radius}, radius * 0.91),
                {std::max(wrap.edition.thinnest_line(), wrap.unit() * 0.8), ink});
  }
  place_about(seal, std::move(words), {radius, radius});
  return seal;
}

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

frame::Frame logo_plate(const Wrap& wrap, Extent room) {
  const recipe::Picture& logo = wrap.cover.logo.value();
  const Length border = wrap.unit() * 3;
  frame::Frame picture = frame::picture_within(logo.image, {room.width - border * 2, room.height - border * 2});
  // A design may set its byline twice, to measure it.
  std::vector<Diagnostic> soft;
  recipe::warn_if_soft(*logo.image, picture.width, "the cover's logo", logo.place, soft);
  if (!soft.empty() && std::ranges::count(wrap.warnings, soft.front().message, &Diagnostic::message) == 0)
    wrap.warnings.push_back(soft.front());
  frame::Frame plate{.width = picture.width + border * 2, .height = picture.height + border * 2};
  plate.fill(frame::Path().rectangle(frame::box_at({}, plate.extent()), border), frame::white);
  plate.place(std::move(picture), {border, border});
  return plate;
}

bool offer_to_own_art(frame::Frame& sheet, const Wrap& wrap, frame::Box room) {
  const bool roomy = room.height() > wrap.unit() * 110;
  if (!wrap.cover.art) return roomy;
  if (!roomy) {
    throw Error(Failure::unmet, "the title leaves no room for the cover art", "shorten it",
                wrap.recipe.place_of("title"));
  }
  const recipe::Picture& art = *wrap.cover.art;
  frame::Frame picture = frame::picture_within(art.image, {room.width(), room.height()});
  recipe::warn_if_soft(*art.image, picture.width, "the cover art", art.place, wrap.warnings);
  place_about(sheet, std::move(picture), centre_of(room));
  return false;
}

}  // namespace cagepress::pages::cover

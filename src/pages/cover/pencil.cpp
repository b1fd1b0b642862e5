// A puzzle and a pencil on a quiet pattern of cages, above a band of colour.

#include <algorithm>
#include <array>
#include <cmath>

#include "base/random.hpp"
#include "graphics/frame/image.hpp"
#include "pages/cover/art.hpp"
#include "pages/cover/design.hpp"
#include "pages/cover/lettering.hpp"
#include "pages/layout/showpiece.hpp"
#include "recipe/artwork.hpp"

namespace cagepress::pages::cover {
namespace {

constexpr int shade_count = 4;

// For each cell, one of the shades. Most copy a neighbour's, which gathers them into shapes like cages.
std::vector<int> mosaic(int rows, int columns) {
  Random random(45);
  std::vector<int> shades(rows * columns);
  for (int cell = 0; cell < rows * columns; ++cell) {
    const int choice = random.below(10);
    shades[cell] = random.below(shade_count);
    if (choice < 3 && cell % columns > 0) shades[cell] = shades[cell - 1];
    if (choice >= 7 && cell >= columns) shades[cell] = shades[cell - columns];
  }
  return shades;
}

void draw_cage_pattern(frame::Frame& sheet, const Wrap& wrap) {
  const frame::Box all = wrap.sheet();
  const frame::Colour ground = wrap.colours.background;
  const bool playful = wrap.manner() == edition::Design::playful;
  const Length cell = wrap.recipe.paper.width / (wrap.manner() == edition::Design::modern ? 6 : playful ? 8 : 12);
  // Cells are counted from the front's corner, so that the front is the same whatever the spine.
  const int before = static_cast<int>(std::ceil((wrap.front().left - all.left) / cell));
  const int columns = before + static_cast<int>(std::ceil((all.right - wrap.front().left) / cell));
  const int rows = 1 + static_cast<int>(std::ceil(all.bottom / cell));
  constexpr int widest = 128;
  const std::vector<int> shades = mosaic(rows, widest);
  std::array<frame::Path, shade_count> paths;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const frame::Point corner{wrap.front().left - all.left + cell * (column - before), cell * (row - 1) - all.top};
      const frame::Box box = frame::box_at(corner, {cell, cell});
      const int shade = shades[row * widest + (columns - 1 - column) % widest];
      paths[shade].rectangle(box.inset(playful ? cell * 0.06 : wrap.unit() * 0.5), playful ? cell * 0.2 : Length{});
    }
  }
  frame::Frame pattern{.width = all.width(), .height = all.height()};
  const bool dark = frame::contrast(ground, frame::white) > 6;
  const bool pale = frame::contrast(ground, frame::white) < 1.25;
  const frame::Colour towards = pale ? wrap.colours.accent : frame::white;
  const double step = playful && !dark && !pale ? 0.085 : dark || pale ? 0.016 : 0.022;
  for (int shade = 0; shade < shade_count; ++shade)
    pattern.fill(std::move(paths[shade]), mixed(ground, towards, step * (shade + 1)));
  sheet.place_clipped(std::move(pattern), {all.left, all.top});
}

frame::Frame name_on_band(const Wrap& wrap) {
  frame::TextStyle style = wrap.style(edition::Type::subheading, 19, wrap.colours.on_accent);
  if (wrap.manner() == edition::Design::classic && !wrap.edition.large_print && !wrap.recipe.author.empty())
    style = in_spaced_capitals(wrap, wrap.style(edition::Type::subheading, 16, style.colour));
  return byline(wrap, style, wrap.edition.theme.headings,
                {wrap.front().inset(wrap.margin()).width(), wrap.unit() * 30});
}

Length band_top(const Wrap& wrap) {
  const Length below = std::max(wrap.rules.safety + points(2), wrap.unit() * 24);
  return wrap.front().bottom - below - name_on_band(wrap).height - wrap.unit() * 15;
}

// It runs round the spine and the back, so that a fold which falls a little to one side does not show.
void draw_band(frame::Frame& sheet, const Wrap& wrap, Length top) {
  const frame::Box all = wrap.sheet();
  frame::Frame band{.width = all.width(), .height = all.height()};
  const Length edge = top - all.top;
  band.fill(frame::Path().rectangle({{}, edge, band.width, band.height}), wrap.colours.accent);
  if (wrap.manner() == edition::Design::classic) {
    band.fill(frame::Path().rectangle({{}, edge - wrap.unit() * 5, band.width, edge - wrap.unit() * 3.5}),
              wrap.colours.accent);
  } else if (wrap.manner() == edition::Design::playful) {
    const Length radius = wrap.unit() * 15;
    for (Length x; x < band.width + radius; x += radius * 1.6) {
      band.fill(frame::Path().circle({x, edge + radius * 0.55}, radius), wrap.colours.accent);
    }
  }
  sheet.place_clipped(std::move(band), {all.left, all.top});
}

// A puzzle on a pile of others, a pencil, and a seal with their number, all within `room`.
void draw_still_life(frame::Frame& sheet, const Wrap& wrap, frame::Box room) {
  const std::vector<const Verified*> shown = showpieces(wrap.puzzles);
  const double tilt = wrap.manner() == edition::Design::classic ? -3 : -6;
  const frame::Point centre = centre_of(room);
  const bool fanned = shown.size() > 2 && family_of(shown[0]->puzzle()) != family_of(shown[1]->puzzle());
  const Length side = std::min(room.width() * (fanned ? 0.76 : 0.96), room.height()) / spread_of(tilt);
  const auto lay = [&](frame::Frame card, frame::Point at, double degrees) {
    place_with_shadow(sheet, wrap, std::move(card), at, degrees, wrap.colours.background);
  };

  frame::Frame card = puzzle_card(wrap, *shown.front(), side);
  const Extent top_card = card.extent();
  if (fanned) {
    constexpr double fan = 11;
    const Length small = side * 0.78;
    const Length reach = std::min(side * 0.45, (room.width() - small * spread_of(fan)) / 2);
    for (const int hand : {-1, 1})
      lay(puzzle_card(wrap, *shown[hand < 0 ? 1 : 2], small), centre + frame::Point{reach * hand, side * 0.02},
          fan * hand);
  } else {
    lay(plain_card(wrap, top_card, wrap.colours.accent), centre, -tilt * 0.7);
  }
  lay(std::move(card), centre, tilt);
  const Length length = side * 0.62;
  place_about(sheet, pencil(wrap, length),
              {std::min(centre.x + top_card.width * 0.43, room.right - length * 0.3), centre.y + top_card.height * 0.2},
              -56);

  frame::Frame seal = count_seal(wrap);
  const Length radius = seal.width / 2;
  const Length x = std::max(room.left + radius, centre.x - top_card.width / 2 + radius * 0.1);
  const Length y = std::min(room.bottom - radius * 0.9, centre.y + top_card.height / 2 - radius * 0.3);
  place_about(sheet, std::move(seal), {x, y}, wrap.manner() == edition::Design::playful ? -10 : 0);
}

// Art in about the front's proportions fills it down to the band, with the title on a panel. Returns whether it did.
bool fill_with_own_art(frame::Frame& sheet, const Wrap& wrap, frame::Box heading) {
  if (!wrap.cover.art) return false;
  const recipe::Picture& art = *wrap.cover.art;
  const frame::Box all = wrap.sheet();
  const Extent front{all.right - wrap.spine().right, all.height()};
  const double likeness = (front.width / front.height) * art.image->height / art.image->width;
  // A phone's upright photograph, of 3 by 4, is 0.845 for the narrowest hardcover.
  if (likeness <= 0.84 || likeness >= 1.14) return false;
  recipe::warn_if_soft(*art.image, front.width / std::min(likeness, 1.0), "the cover art", art.place, wrap.warnings);
  sheet.place(frame::picture_covering(art.image, front), {wrap.spine().right, all.top});
  draw_band(sheet, wrap, band_top(wrap));
  const Length corner = wrap.manner() == edition::Design::playful ? wrap.unit() * 16 : Length{};
  sheet.fill(frame::Path().rectangle(heading.inset(wrap.unit() * -12), corner), wrap.colours.background);
  return true;
}

Ground draw_pencil_ground(frame::Frame& sheet, const Wrap& wrap) {
  Ground ground = draw_plain_ground(sheet, wrap);
  // The clear parts of a user's art are flattened on to the background colour, and would show against a pattern.
  if (!wrap.cover.art) draw_cage_pattern(sheet, wrap);
  const Length band = band_top(wrap);
  draw_band(sheet, wrap, band);
  ground.back.box.bottom = std::min(ground.back.box.bottom, band - wrap.unit() * 16);
  ground.spine.box.bottom = band - wrap.unit() * 24;
  ground.imprint.box.top = band + wrap.unit() * 12;
  ground.imprint.text = wrap.colours.on_accent;
  return ground;
}

void draw_pencil_front(frame::Frame& sheet, const Wrap& wrap) {
  const frame::Box safe = wrap.front().inset(wrap.margin());
  const Length band = band_top(wrap);
  Division parts = divide(wrap, {safe.left, safe.top + wrap.unit() * 4, safe.right, band - wrap.unit() * 20.8}, 0.403,
                          [&](Extent room) { return masthead(wrap, usual_voice(wrap), room); });
  // The corners of turned cards may come nearer to the edge than words do.
  const Length overhang = wrap.margin() - std::max(wrap.rules.safety + points(1), wrap.unit() * 24);
  parts.picture.right += overhang;
  if (!wrap.wide()) parts.picture.left -= overhang;
  if (!fill_with_own_art(sheet, wrap, frame::box_at(parts.corner, parts.words.extent())) &&
      offer_to_own_art(sheet, wrap, parts.picture)) {
    draw_still_life(sheet, wrap, parts.picture);
  }
  sheet.place(std::move(parts.words), parts.corner);
  sheet.place(name_on_band(wrap), {safe.left, band + wrap.unit() * 15});
}

}  // namespace

Design pencil_design() { return {draw_pencil_ground, draw_pencil_front}; }

}  // namespace cagepress::pages::cover

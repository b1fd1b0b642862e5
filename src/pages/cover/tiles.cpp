// Geometric tiles and numerals round a puzzle, with the words ranged left on white below.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <utility>

#include "base/random.hpp"
#include "pages/cover/art.hpp"
#include "pages/cover/design.hpp"
#include "pages/cover/lettering.hpp"

namespace cagepress::pages::cover {
namespace {

enum class Motif : std::uint8_t { quarter, halves, leaf, triangle, ring, checks, numeral };

frame::Path motif_path(Motif motif, Length side) {
  const Length half = side / 2;
  frame::Path path;
  // Control points this far along the tangents make the best quarter circle.
  const Length bend = side * 0.5523;
  const auto quarter = [&] { path.move({side, {}}).curve({side, bend}, {bend, side}, {{}, side}); };
  switch (motif) {
    case Motif::quarter: quarter(); return path.line({}).close();
    case Motif::leaf: quarter(); return path.curve({{}, side - bend}, {side - bend, {}}, {side, {}}).close();
    case Motif::halves:
      for (const Length y : {Length{}, half}) {
        path.move({side, y}).curve({side, y + bend / 2}, {half + bend / 2, y + half}, {half, y + half});
        path.curve({half - bend / 2, y + half}, {{}, y + bend / 2}, {{}, y}).close();
      }
      return path;
    case Motif::triangle: return path.polygon({{}, {side, {}}, {{}, side}});
    case Motif::checks: add_checks(path, {}, side / 3); return path;
    case Motif::ring:
    case Motif::numeral: break;
  }
  return path.circle({half, half}, side * 0.42);
}

frame::TextStyle tile_title(const Wrap& wrap, double units, frame::Colour colour) {
  frame::TextStyle title = in_plain_face(wrap, wrap.style(edition::Type::title, units, colour));
  title.tracking = -0.03;
  title.leading = 1;
  return title;
}

// The numerals count up, and have nothing to do with any puzzle.
class TileMaker {
 public:
  // The pattern differs from volume to volume, and the colours and the plan do not.
  TileMaker(const Wrap& wrap, Length side) : wrap_(wrap), side_(side), random_(wrap.recipe.book().volume.value_or(1)) {}

  // A tile in the colour of `shade`.
  frame::Frame make(int shade, bool numeral) {
    const Colours& colours = wrap_.colours;
    const frame::Colour main = colours.background;
    const std::array palette{main, colours.accent, mixed(main, colours.paper, 0.62),
                             colours.ink == colours.accent ? main : colours.ink};
    const frame::Colour ground = palette[shade % palette.size()];
    std::vector<frame::Colour> figures;
    for (const frame::Colour colour : {palette[0], palette[1], palette[3], colours.paper}) {
      if (frame::contrast(colour, ground) >= (numeral ? 3 : 1.8)) figures.push_back(colour);
    }
    const frame::Colour figure = figures.empty() ? colours.ink : random_.pick(figures);

    const Motif motif = numeral ? Motif::numeral : static_cast<Motif>(random_.below(static_cast<int>(Motif::numeral)));

    frame::Frame tile{.width = side_, .height = side_};
    const frame::Point middle{side_ / 2, side_ / 2};
    // A hair too large, so that no seam shows between tiles.
    tile.fill(frame::Path().rectangle({{}, {}, side_ + points(0.3), side_ + points(0.3)}), ground);
    frame::Frame shape{.width = side_, .height = side_};
    shape.fill(motif_path(motif, side_), figure);
    if (motif == Motif::ring) shape.fill(frame::Path().circle(middle, side_ * 0.2), ground);
    place_about(tile, std::move(shape), middle, 90 * random_.below(4));
    if (numeral) {
      frame::TextStyle style = tile_title(wrap_, side_ * 0.6 / wrap_.unit(), ground);
      style.tracking = 0;
      style.role = frame::Role::decoration;
      place_about(tile, frame::line(std::to_string(numerals_++ % 9 + 1), style), middle);
    }
    return tile;
  }

 private:
  const Wrap& wrap_;
  Length side_;
  Random random_;

  int numerals_ = 0;
};

// Tiles over all of `window`, with one's corner at `origin`. Numerals keep out of `hole` and away from the edges.
void draw_tiles(frame::Frame& sheet, const Wrap& wrap, frame::Box window, frame::Point origin, Length side,
                frame::Box hole) {
  const auto index = [&](Length distance) { return static_cast<int>(std::floor(distance / side + 1e-6)); };
  const frame::Box safe = wrap.front().inset(wrap.rules.safety - side * 0.265);
  const frame::Point corner{window.left, window.top};
  TileMaker maker(wrap, side);
  frame::Frame tiles{.width = window.width(), .height = window.height()};
  // The tiles that show whole are made first, so that the bleed and the spine cannot change them.
  std::vector<std::pair<frame::Point, frame::Frame>> made;
  for (const bool inside : {true, false}) {
    for (int row = index(window.top - origin.y); origin.y + side * row < window.bottom - points(0.1); ++row) {
      for (int column = index(window.left - origin.x); origin.x + side * column < window.right - points(0.1);
           ++column) {
        const frame::Box box = frame::box_at({origin.x + side * column, origin.y + side * row}, {side, side});
        const auto lies_in = [&](const frame::Box& outer) {
          const frame::Box core = box.inset(points(0.1));
          return core.left >= outer.left && core.top >= outer.top && core.right <= outer.right &&
                 core.bottom <= outer.bottom;
        };
        if (lies_in(wrap.front()) != inside || lies_in(hole)) continue;
        made.emplace_back(
            frame::Point{box.left, box.top} - corner,
            maker.make(1000 + column + row * 2 + (row + 1000) / 2, lies_in(safe) && (column + row) % 2 == 0));
      }
    }
  }
  std::ranges::stable_sort(made, {}, [](const auto& tile) { return std::pair(tile.first.y.pt, tile.first.x.pt); });
  for (auto& [at, tile] : made) tiles.place(std::move(tile), at);
  sheet.place_clipped(std::move(tiles), corner);
}

// Its colour comes a little way round, so that a fold which falls to one side does not show.
frame::Box tiled_spine(const Wrap& wrap) { return wrap.round_spine(wrap.unit() * 7, wrap.unit() * 7); }

Ground draw_tiles_ground(frame::Frame& sheet, const Wrap& wrap) {
  Ground ground = draw_plain_ground(sheet, wrap);
  const frame::Box all = wrap.sheet();
  const frame::Box spine = tiled_spine(wrap);
  const Colours& colours = wrap.colours;
  sheet.fill(frame::Path().rectangle(all), colours.paper);
  const Length side = wrap.back().width() / (wrap.wide() ? 14 : 9);
  draw_tiles(sheet, wrap, {all.left, all.top, spine.left, side}, {}, side, {});
  sheet.fill(frame::Path().rectangle(spine), colours.background);
  ground.back.box.top = std::max(ground.back.box.top, side + wrap.unit() * 24);
  ground.back = {ground.back.box, colours.ink, colours.strong, colours.strong};
  ground.imprint.text = colours.ink;
  ground.title = tile_title(wrap, 24, colours.text);
  ground.title.tracking = -0.015;
  ground.body = in_plain_face(wrap, ground.body);
  ground.align = frame::Align::left;
  return ground;
}

Voice tile_voice(const Wrap& wrap) {
  Voice voice = usual_voice(wrap);
  voice.title = tile_title(wrap, 84, wrap.colours.ink);
  voice.subtitle = in_plain_face(wrap, wrap.style(edition::Type::body, 17, wrap.colours.ink));
  voice.subtitle.leading = 1.2;
  voice.series = in_plain_face(wrap, wrap.resized(voice.series, 11, wrap.colours.strong));
  voice.align = frame::Align::left;
  return voice;
}

void draw_tiles_front(frame::Frame& sheet, const Wrap& wrap) {
  const Length unit = wrap.unit();
  const frame::Box front = wrap.front();
  const frame::Box all = wrap.sheet();
  const int columns = wrap.wide() ? 4 : static_cast<int>(std::ceil(front.width() / (front.height() * 0.112) - 0.01));
  frame::Point origin{wrap.wide() ? centre_of(front).x : tiled_spine(wrap).right, {}};
  const Length side = (front.right - origin.x) / columns;
  frame::Box area = front.inset(wrap.margin(30));
  area.left += unit * 4;
  if (wrap.wide()) area.right = origin.x - unit * 22;

  const Voice voice = tile_voice(wrap);
  const frame::TextStyle small = in_plain_face(wrap, wrap.style(edition::Type::subheading, 15, wrap.colours.strong));
  frame::Frame name = byline(wrap, small, voice.align, {area.width(), unit * 30});
  const frame::Point name_at{area.left, area.bottom - name.height};
  sheet.place(std::move(name), name_at);
  area.bottom = name_at.y - unit * 4;

  // The field is five tiles deep, unless the words need some of that. The puzzle takes three by three.
  int rows = 5;
  if (wrap.wide()) {
    origin.y = (front.height() - side * rows) / 2;
  } else {
    const auto top = [&] { return side * rows + unit * 20; };
    const auto left_for_words = [&] { return area.bottom - top(); };
    while (rows > 1 && masthead(wrap, voice, {area.width(), left_for_words() * 0.6}).height > left_for_words()) --rows;
    area.top = top();
  }
  const frame::Point corner{origin.x + side * std::max(0, columns - 4), origin.y + (rows > 3 ? side : Length{})};
  const frame::Box hole = rows < 3 ? frame::Box{} : frame::box_at(corner, {side * 3, side * 3});
  draw_tiles(sheet, wrap, {origin.x, all.top, all.right, wrap.wide() ? all.bottom : side * rows}, origin, side, hole);
  sheet.fill(frame::Path().rectangle(hole), wrap.cover.art ? wrap.colours.background : wrap.colours.paper);
  if (offer_to_own_art(sheet, wrap, hole))
    place_about(sheet, puzzle_card(wrap, best_puzzle(wrap), hole.width()), centre_of(hole));

  frame::Frame words = masthead_within(wrap, voice, {area.width(), area.height()});
  const Length top = area.top + (area.height() - words.height) * (wrap.wide() ? 0.4 : 0.25);
  sheet.place(std::move(words), {area.left, top});
}

}  // namespace

Design tiles_design() { return {draw_tiles_ground, draw_tiles_front, true}; }

}  // namespace cagepress::pages::cover

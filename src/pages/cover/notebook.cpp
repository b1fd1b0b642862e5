// An exercise book: squared paper, a cloth spine, a label, and a puzzle taped in.

#include <algorithm>
#include <cmath>

#include "pages/cover/art.hpp"
#include "pages/cover/design.hpp"
#include "pages/cover/lettering.hpp"

namespace cagepress::pages::cover {
namespace {

// How far the cloth comes round on to each face.
Length cloth_width(const Wrap& wrap) { return std::max(wrap.unit() * 34 - wrap.rules.hinge, wrap.unit() * 14); }

frame::Colour squared_paper(const Wrap& wrap) { return mixed(wrap.colours.paper, wrap.colours.strong, 0.06); }

Ground draw_notebook_ground(frame::Frame& sheet, const Wrap& wrap) {
  Ground ground = draw_plain_ground(sheet, wrap);
  const Colours& colours = wrap.colours;
  const Length unit = wrap.unit();
  const frame::Box all = wrap.sheet();
  sheet.fill(frame::Path().rectangle(all), squared_paper(wrap));
  const Length square = unit * 18;
  const Length line = std::max(wrap.edition.thinnest_line(), unit * 0.7);
  const frame::Box cloth =
      wrap.round_spine(std::min(cloth_width(wrap), wrap.rules.barcode_margin - points(3)), cloth_width(wrap));
  frame::Path lines;
  for (Length y = -square * std::floor(-all.top / square); y + line < all.bottom; y += square)
    lines.rectangle(wrap.across(y, y + line));
  for (Length x = cloth.right; x + line < all.right; x += square) lines.rectangle({x, all.top, x + line, all.bottom});
  for (Length x = cloth.left; x > all.left; x -= square) lines.rectangle({x, all.top, x + line, all.bottom});
  sheet.fill(std::move(lines), mixed(colours.paper, colours.strong, 0.2));
  sheet.fill(frame::Path().rectangle(cloth), colours.background);
  frame::Path stitches;
  for (const Length x : {cloth.left + unit * 7, cloth.right - unit * 7}) {
    for (Length y = all.top; y + unit * 7 < all.bottom; y += unit * 12)
      stitches.rectangle({x - unit * 0.8, y, x + unit * 0.8, y + unit * 7});
  }
  sheet.fill(std::move(stitches), colours.accent);

  // A plain sheet pasted on, so that no lines run through the blurb.
  frame::Box pasted = wrap.back().inset(wrap.margin(22));
  pasted.right = std::min(pasted.right, cloth.left - unit * 16);
  pasted.bottom = wrap.barcode().top - unit * 16;
  place_with_shadow(sheet, wrap, plain_card(wrap, {pasted.width(), pasted.height()}, frame::white), centre_of(pasted),
                    0, colours.paper);
  const frame::Box inner = pasted.inset(unit * 20);
  ground.back = {{std::max(inner.left, ground.back.box.left), inner.top, std::min(inner.right, ground.back.box.right),
                  inner.bottom + unit * 6},
                 colours.ink,
                 colours.strong,
                 colours.strong};
  ground.imprint.box.left = pasted.left;
  ground.imprint.text = colours.ink;
  return ground;
}

frame::Frame stuck_label(const Wrap& wrap, Extent room) {
  const Colours& colours = wrap.colours;
  const Length unit = wrap.unit();
  Voice voice = usual_voice(wrap);
  voice.title = wrap.resized(voice.title, 70, colours.strong);
  voice.subtitle = wrap.resized(voice.subtitle, 16, colours.ink);
  voice.series = wrap.resized(voice.series, 10.5, colours.ink);
  voice.align = frame::Align::centre;
  const Length padding = unit * 22;
  frame::Frame words = masthead(wrap, voice, {room.width - padding * 2, room.height - padding * 2});
  frame::Frame label{.width = room.width, .height = words.height + padding * 2};
  const frame::Box edge = frame::box_at({}, label.extent());
  const Length corner = unit * 20;
  label.fill(frame::Path().rectangle(edge, corner), colours.strong);
  label.fill(frame::Path().rectangle(edge.inset(unit * 4.5), corner - unit * 4.5), frame::white);
  label.stroke(frame::Path().rectangle(edge.inset(unit * 9), corner - unit * 9),
               {std::max(wrap.edition.thinnest_line(), unit), colours.strong});
  label.place(std::move(words), {padding, padding});
  return label;
}

// With torn ends.
frame::Frame tape(const Wrap& wrap) {
  frame::Frame strip{.width = wrap.unit() * 70, .height = wrap.unit() * 20};
  constexpr int teeth = 6;
  std::vector<frame::Point> outline;
  for (int corner = 0; corner <= teeth; ++corner)
    outline.push_back({wrap.unit() * 3 * (corner % 2), strip.height * corner / teeth});
  for (int corner = teeth; corner >= 0; --corner)
    outline.push_back({strip.width - outline[corner].x, outline[corner].y});
  strip.fill(frame::Path().polygon(outline), mixed(wrap.colours.paper, wrap.colours.strong, 0.55));
  return strip;
}

void draw_taped_puzzle(frame::Frame& sheet, const Wrap& wrap, frame::Box room) {
  constexpr double tilt = 3.5;
  const Length unit = wrap.unit();
  const Length side = std::min(room.width() - unit * 56, room.height() - unit * 14) / spread_of(tilt);
  frame::Frame card = puzzle_card(wrap, best_puzzle(wrap), side - unit * 12);
  frame::Frame mount = plain_card(wrap, {card.width + unit * 12, card.height + unit * 12}, frame::white);
  mount.place(std::move(card), {unit * 6, unit * 6});
  place_about(mount, tape(wrap), {mount.width / 2, unit * -1}, -2);
  const Extent size = mount.extent();
  const frame::Point centre = centre_of(room) + frame::Point{unit * -24, unit * 5};
  place_with_shadow(sheet, wrap, std::move(mount), centre, -tilt, wrap.colours.paper);

  frame::Frame count = count_words(wrap, wrap.colours.on_accent);
  const Length note_side = std::max({unit * 78, count.width + unit * 16, count.height + unit * 16});
  frame::Frame note = plain_card(wrap, {note_side, note_side}, wrap.colours.accent);
  place_about(note, std::move(count), {note_side / 2, note_side / 2});
  const Length reach = note_side * 0.56;
  const frame::Point at{std::min(centre.x + size.width / 2 + reach * 0.6, room.right - reach),
                        std::min(centre.y + size.height / 2 - reach * 0.9, room.bottom - reach)};
  place_with_shadow(sheet, wrap, std::move(note), at, 7, wrap.colours.paper);
}

void draw_notebook_front(frame::Frame& sheet, const Wrap& wrap) {
  const Length unit = wrap.unit();
  frame::Box area = wrap.front().inset(wrap.margin(28));
  area.left = std::max(area.left, wrap.front().left + cloth_width(wrap) + unit * 22);
  frame::Frame name = byline(wrap, wrap.style(edition::Type::subheading, 19, wrap.colours.ink), frame::Align::centre,
                             {area.width(), unit * 30});
  const frame::Point name_at{area.left, area.bottom - name.height};
  sheet.place(std::move(name), name_at);
  area.bottom = name_at.y - unit * 12;
  Division parts = divide(wrap, area, 0.43, [&](Extent room) { return stuck_label(wrap, room); });
  if (offer_to_own_art(sheet, wrap, parts.picture)) draw_taped_puzzle(sheet, wrap, parts.picture);
  sheet.place(std::move(parts.words), parts.corner);
}

}  // namespace

Design notebook_design() { return {draw_notebook_ground, draw_notebook_front, true}; }

}  // namespace cagepress::pages::cover

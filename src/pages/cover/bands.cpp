// A paperback series: a broad pale band between two of colour, on the front and the back.

#include <algorithm>

#include "base/text.hpp"
#include "pages/cover/art.hpp"
#include "pages/cover/design.hpp"
#include "pages/cover/lettering.hpp"
#include "pages/layout/typeset.hpp"

namespace cagepress::pages::cover {
namespace {

// The series in a lozenge on the top band, or else the publisher or what the title does not say of the contents.
frame::Frame cartouche(const Wrap& wrap) {
  const recipe::Book& book = wrap.recipe.book();
  const Length unit = wrap.unit();
  std::string name = book.series.empty() ? book.publisher : book.series;
  if (name.empty()) {
    name = recipe::kind_names(wrap.edition.language, wrap.puzzles);
    if (folded(recipe::title_of(wrap.recipe, wrap.puzzles)).find(folded(name)) != std::string::npos)
      name = wrap.edition.language.say("book.subtitle.mixed", {{"count", wrap.puzzles.size()}});
  }
  const frame::TextStyle style =
      in_spaced_capitals(wrap, in_plain_face(wrap, wrap.style(edition::Type::subheading, 14, wrap.colours.ink)), 0.1);
  const Length width = std::min(wrap.front().inset(wrap.margin(30)).width(), std::max(unit * 250, style.size * 18));
  std::vector<frame::Frame> lines{fitted_title(name, style,
                                               {width - style.size * 3, style.size * room_of_one_line * 1.2},
                                               frame::Align::centre, wrap.edition.smallest_type())};
  if (book.volume)
    lines.push_back(frame::line(recipe::volume_of(wrap.recipe), wrap.resized(style, 12, wrap.colours.strong)));
  frame::Frame words = frame::stacked(std::move(lines), {}, frame::Align::centre);
  frame::Frame plate{.width = width, .height = words.height + unit * 18};
  const frame::Box edge = frame::box_at({}, plate.extent());
  const Length corner = std::min(plate.height / 2, unit * 28);
  plate.fill(frame::Path().rectangle(edge, corner), wrap.colours.paper);
  plate.stroke(frame::Path().rectangle(edge.inset(unit * 3.5), corner - unit * 3.5),
               {std::max(wrap.edition.thinnest_line(), unit * 1.2), wrap.colours.ink});
  place_about(plate, std::move(words), centre_of(edge));
  return plate;
}

frame::Box pale_band(const Wrap& wrap) {
  const Length top = std::max(wrap.rules.safety * 2 + cartouche(wrap).height + wrap.unit() * 7,
                              wrap.unit() * (wrap.wide() ? 70 : 100));
  return wrap.across(top, std::min(wrap.front().bottom * 0.76, wrap.barcode().top - wrap.unit() * 22));
}

frame::TextStyle band_title(const Wrap& wrap) {
  frame::TextStyle title = in_plain_face(wrap, wrap.style(edition::Type::title, 66, wrap.colours.ink));
  title.leading = 1.08;
  return in_spaced_capitals(wrap, title, 0.04);
}

Ground draw_bands_ground(frame::Frame& sheet, const Wrap& wrap) {
  Ground ground = draw_plain_ground(sheet, wrap);
  const Colours& colours = wrap.colours;
  const Length unit = wrap.unit();
  const frame::Box band = pale_band(wrap);
  sheet.fill(frame::Path().rectangle(wrap.across(band.top - unit * 7, band.bottom + unit * 7)), colours.accent);
  sheet.fill(frame::Path().rectangle(band), colours.paper);
  sheet.fill(frame::Path().rectangle(wrap.round_spine(unit * 7, unit * 7)), colours.background);
  const frame::Box words{ground.back.box.left, band.top + unit * 18, ground.back.box.right, band.bottom - unit * 16};
  ground.back = {words, colours.ink, colours.strong, colours.strong};
  ground.title = band_title(wrap);
  ground.body = in_plain_face(wrap, ground.body);
  ground.align = frame::Align::centre;
  return ground;
}

void draw_bands_front(frame::Frame& sheet, const Wrap& wrap) {
  const Colours& colours = wrap.colours;
  const Length unit = wrap.unit();
  const frame::Box safe = wrap.front().inset(wrap.margin(30));
  const frame::Box band = pale_band(wrap);
  place_about(sheet, cartouche(wrap), {centre_of(safe).x, (band.top - unit * 4) / 2});
  const Length below = band.top + unit * 22;

  Voice voice = usual_voice(wrap);
  voice.title = band_title(wrap);
  voice.subtitle = in_plain_face(wrap, wrap.style(edition::Type::body, 16, colours.ink));
  voice.align = frame::Align::centre;
  const frame::TextStyle small = in_plain_face(wrap, wrap.style(edition::Type::subheading, 15, colours.text));
  frame::Frame name = byline(wrap, in_spaced_capitals(wrap, small, 0.14), voice.align, {safe.width(), unit * 30});
  const frame::Point name_at{safe.left, safe.bottom - name.height};
  sheet.place(std::move(name), name_at);

  // The words keep to the pale band, and the picture hangs over its lower edge.
  Division parts = divide(wrap, {safe.left, below, safe.right, band.bottom - unit * 8}, 0.52, [&](Extent room) {
    const frame::Frame rule =
        horizontal_rule(unit * 90, {std::max(wrap.edition.thinnest_line(), unit * 2.5), colours.strong});
    return piled(
        wrap,
        {title_lines(wrap, voice, {room.width, room.height * 0.7}), frame::aligned(rule, room.width, voice.align),
         subtitle_lines(wrap, voice, {room.width, room.height * 0.24}), large_print_line(wrap, voice, room.width)},
        10);
  });
  frame::Box room = parts.picture;
  room.bottom = name_at.y - unit * 16;
  if (offer_to_own_art(sheet, wrap, room)) {
    const Length side = std::min({room.width(), room.height(), unit * 280});
    frame::Frame card = puzzle_card(wrap, best_puzzle(wrap), side - unit * 14);
    const frame::Point centre{centre_of(room).x, room.bottom - unit * 7 - card.height / 2};
    place_about(sheet, plain_card(wrap, {card.width + unit * 14, card.height + unit * 14}, colours.accent), centre);
    place_about(sheet, std::move(card), centre);
  }
  sheet.place(std::move(parts.words), parts.corner);
}

}  // namespace

Design bands_design() { return {draw_bands_ground, draw_bands_front, true}; }

}  // namespace cagepress::pages::cover

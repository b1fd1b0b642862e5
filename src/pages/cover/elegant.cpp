// A binding tooled in gold: a ruled frame, centred capitals, and a grid drawn in the accent colour.

#include <algorithm>

#include "graphics/draw/ornament.hpp"
#include "pages/cover/art.hpp"
#include "pages/cover/design.hpp"
#include "pages/cover/lettering.hpp"
#include "pages/layout/showpiece.hpp"

namespace cagepress::pages::cover {
namespace {

// Two rules, the inner one stepping round a small grid at each corner.
void draw_tooled_frame(frame::Frame& sheet, const Wrap& wrap, frame::Box outer) {
  const Length unit = wrap.unit();
  const frame::Colour gold = wrap.colours.accent;
  sheet.stroke(frame::Path().rectangle(outer), {std::max(wrap.edition.thinnest_line(), unit * 2.4), gold});
  const auto [left, top, right, bottom] = outer.inset(unit * 6);
  const Length square = unit * 4.6;
  const Length step = square * 3 + unit * 4;
  sheet.stroke(frame::Path().polygon({{left + step, top},
                                      {right - step, top},
                                      {right - step, top + step},
                                      {right, top + step},
                                      {right, bottom - step},
                                      {right - step, bottom - step},
                                      {right - step, bottom},
                                      {left + step, bottom},
                                      {left + step, bottom - step},
                                      {left, bottom - step},
                                      {left, top + step},
                                      {left + step, top + step}}),
               {std::max(wrap.edition.thinnest_line(), unit * 0.8), gold});
  frame::Path squares;
  for (const Length x : {left, right - square * 3}) {
    for (const Length y : {top, bottom - square * 3}) add_checks(squares, {x, y}, square);
  }
  sheet.fill(std::move(squares), gold);
}

frame::TextStyle tooled_title(const Wrap& wrap) {
  frame::TextStyle title = wrap.style(edition::Type::title, 62, wrap.colours.text);
  title.emphasis = frame::Emphasis::regular;
  title.leading = 1.12;
  return in_spaced_capitals(wrap, title, 0.07);
}

Ground draw_elegant_ground(frame::Frame& sheet, const Wrap& wrap) {
  Ground ground = draw_plain_ground(sheet, wrap);
  const Length unit = wrap.unit();
  frame::Box frame = wrap.back().inset(wrap.margin(22));
  frame.bottom = wrap.barcode().top - unit * 14;
  draw_tooled_frame(sheet, wrap, frame);
  const frame::Box inner = frame.inset(unit * 30);
  frame::Box& words = ground.back.box;
  words = {std::max(words.left, inner.left), inner.top, std::min(words.right, inner.right), inner.bottom + unit * 8};
  ground.imprint.box.left = frame.left;

  // The raised bands of a leather spine.
  frame::Path bands;
  const frame::Box spine = wrap.spine();
  for (const Length y :
       {frame.top, frame.top + unit * 6, spine.bottom - frame.top, spine.bottom - frame.top - unit * 6})
    bands.rectangle({spine.left, y - unit, spine.right, y + unit});
  sheet.fill(std::move(bands), wrap.colours.accent);
  ground.spine.box = wrap.trim().inset(frame.top + unit * 26);
  ground.title = tooled_title(wrap);
  ground.align = frame::Align::centre;
  return ground;
}

frame::Frame tooled_grid(const Wrap& wrap, Length side) {
  const Colours& colours = wrap.colours;
  const auto shade = [&](double share) { return mixed(colours.background, colours.accent, share); };
  // On a bright colour, a wash of another turns to mud.
  const double depth = frame::contrast(colours.background, frame::white);
  const auto wash = [&](double share) {
    return depth > 1.25 && depth < 3 ? mixed(colours.background, frame::white, share * 2.4) : shade(share);
  };
  const graphics::Palette palette{.paper = colours.background,
                                  .lines = colours.lead,
                                  .clues = colours.text,
                                  .digits = colours.text,
                                  .blocks = shade(0.4)};
  const Verified& shown = best_puzzle(wrap);
  return bare_grid(wrap, shown.puzzle(), patchwork(shown, palette, wash(0.24), wash(0.11)), side);
}

void draw_elegant_front(frame::Frame& sheet, const Wrap& wrap) {
  const Length unit = wrap.unit();
  const frame::Box frame = wrap.front().inset(wrap.margin(22));
  draw_tooled_frame(sheet, wrap, frame);
  frame::Box inner = frame.inset(unit * 30);

  Voice voice = usual_voice(wrap);
  voice.title = tooled_title(wrap);
  voice.subtitle = wrap.style(edition::Type::subtitle, 17, wrap.colours.lead);
  voice.series = wrap.style(edition::Type::body, 11, wrap.colours.lead);
  voice.series = in_spaced_capitals(wrap, voice.series, 0.22);
  voice.align = frame::Align::centre;
  voice.flash.reset();
  frame::Frame name =
      byline(wrap, wrap.resized(voice.series, 14, wrap.colours.text), voice.align, {inner.width(), unit * 30});
  const frame::Point name_at{inner.left, inner.bottom - name.height};
  sheet.place(std::move(name), name_at);
  inner.bottom = name_at.y - unit * 22;

  Division parts = divide(wrap, inner, 0.44, [&](Extent room) {
    return piled(
        wrap,
        {series_line(wrap, voice, room.width), title_lines(wrap, voice, {room.width, room.height * 0.62}),
         frame::aligned(graphics::ornament(wrap.edition, unit * 130, wrap.colours.accent), room.width, voice.align),
         subtitle_lines(wrap, voice, {room.width, room.height * 0.22}), large_print_line(wrap, voice, room.width)},
        11);
  });
  if (offer_to_own_art(sheet, wrap, parts.picture)) {
    const Length side = std::min({parts.picture.width(), parts.picture.height() - unit * 6, unit * 280});
    place_about(sheet, tooled_grid(wrap, side), centre_of(parts.picture));
  }
  sheet.place(std::move(parts.words), parts.corner);
}

}  // namespace

Design elegant_design() { return {draw_elegant_ground, draw_elegant_front}; }

}  // namespace cagepress::pages::cover

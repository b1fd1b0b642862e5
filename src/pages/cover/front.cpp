#include <fmt/format.h>

#include <cmath>

#include "graphics/frame/image.hpp"
#include "pages/cover/wrap.hpp"
#include "pages/layout/typeset.hpp"

namespace cagepress::pages::cover {
namespace {

using edition::Type;

frame::Frame large_print_flash(const Wrap& wrap) {
  const frame::TextStyle style = wrap.style(Type::subheading, 17, wrap.colours.on_accent);
  const std::string words = wrap.edition.language.say("book.cover.large-print");
  frame::Frame text = frame::line(words, style);
  frame::Frame flash{.width = text.width + style.size * 1.6, .height = style.size * 1.7};
  flash.fill(frame::Path().rectangle(frame::box_at({}, flash.extent()),
                                     wrap.design() == edition::Design::modern ? Length{} : flash.height / 2),
             wrap.colours.accent);
  const frame::Point corner{style.size * 0.8, (flash.height - text.height) / 2};
  flash.place(std::move(text), corner);
  return flash;
}

// The title is as large as it can be: a shop shows it an inch high.
frame::Frame masthead(const Wrap& wrap, Extent room) {
  const frame::Align align = wrap.edition.theme.headings;
  const Length floor = wrap.edition.smallest_type();
  frame::TextStyle title = wrap.style(Type::title, 96, wrap.colours.text);
  title.leading = 1.02;
  frame::TextStyle subtitle =
      wrap.style(Type::subtitle, 19, wrap.design() == edition::Design::classic ? wrap.colours.lead : wrap.colours.text);
  subtitle.leading = 1.2;
  if (wrap.design() != edition::Design::classic) subtitle.emphasis = frame::Emphasis::bold;

  std::vector<frame::Frame> parts;
  parts.push_back(
      fitted_title(recipe::title_of(wrap.recipe, wrap.puzzles), title, {room.width, room.height * 0.68}, align, floor));
  parts.push_back(fitted_title(recipe::subtitle_of(wrap.recipe, wrap.puzzles), subtitle,
                               {room.width, room.height * 0.26}, align, floor));
  if (wrap.edition.large_print) parts.push_back(frame::aligned(large_print_flash(wrap), room.width, align));
  return frame::stacked(std::move(parts), wrap.unit() * 9);
}

// The author, or else what the book holds.
frame::Frame byline(const Wrap& wrap, Length width) {
  const std::string& author = wrap.recipe.author;
  frame::TextStyle style = wrap.style(Type::subheading, 19, wrap.colours.on_accent);
  if (wrap.design() == edition::Design::classic && !wrap.edition.large_print && !author.empty()) {
    style.size = std::max(wrap.edition.smallest_type(), wrap.unit() * 16);
    style.capitals = true;
    style.tracking = 0.16;
  }
  return fitted_title(author.empty() ? wrap.edition.language.say("book.cover.motto") : author, style,
                      {width, wrap.unit() * 30}, wrap.edition.theme.headings, wrap.edition.smallest_type());
}

// It runs round the spine and the back, so that a fold which falls a little to one side does not show.
void draw_band(frame::Frame& sheet, const Wrap& wrap, Length top) {
  const frame::Box all = wrap.sheet();
  frame::Frame band{.width = all.width(), .height = all.height()};
  const Length edge = top - all.top;
  band.fill(frame::Path().rectangle({{}, edge, band.width, band.height}), wrap.colours.accent);
  if (wrap.design() == edition::Design::classic) {
    band.fill(frame::Path().rectangle({{}, edge - wrap.unit() * 5, band.width, edge - wrap.unit() * 3.5}),
              wrap.colours.accent);
  } else if (wrap.design() == edition::Design::playful) {
    const Length radius = wrap.unit() * 15;
    for (Length x; x < band.width + radius; x += radius * 1.6) {
      band.fill(frame::Path().circle({x, edge + radius * 0.55}, radius), wrap.colours.accent);
    }
  }
  sheet.place_clipped(std::move(band), {all.left, all.top});
}

void warn_if_soft(const Wrap& wrap, const frame::Image& image, Length pixel, std::vector<Diagnostic>& warnings) {
  constexpr double sharp_dpi = 300;
  const double dpi = 1 / pixel.inches();
  if (dpi >= sharp_dpi - 0.5) return;
  warnings.push_back({fmt::format("the cover art prints at {:.0f} dpi, and will look soft under 300 dpi", dpi),
                      fmt::format("use a PNG of at least {:.0f} × {:.0f} pixels",
                                  std::ceil(image.width * sharp_dpi / dpi), std::ceil(image.height * sharp_dpi / dpi)),
                      wrap.recipe.book().cover->art->place, true});
}

// Art in about the front's proportions fills it, with the title on a panel. Any other is shown whole, under the title.
void draw_own_art(frame::Frame& sheet, const Wrap& wrap, frame::Box heading, frame::Box room,
                  std::vector<Diagnostic>& warnings) {
  const std::shared_ptr<const frame::Image>& image = wrap.recipe.book().cover->art->image;
  const frame::Box all = wrap.sheet();
  const Extent front{all.right - wrap.front().left, all.height()};
  const double likeness = (front.width / front.height) * image->height / image->width;
  if (likeness > 0.88 && likeness < 1.14) {
    warn_if_soft(wrap, *image, std::max(front.width / image->width, front.height / image->height), warnings);
    sheet.place(frame::picture_covering(image, front), {wrap.front().left, all.top});
    const Length corner = wrap.design() == edition::Design::playful ? wrap.unit() * 16 : Length{};
    sheet.fill(frame::Path().rectangle(heading.inset(wrap.unit() * -12), corner), wrap.colours.background);
    return;
  }
  frame::Frame picture = frame::picture_within(image, {room.width(), room.height()});
  warn_if_soft(wrap, *image, picture.width / image->width, warnings);
  const frame::Point corner{room.left + (room.width() - picture.width) / 2,
                            room.top + (room.height() - picture.height) / 2};
  sheet.place(std::move(picture), corner);
}

}  // namespace

Length band_top(const Wrap& wrap) {
  const Length below = std::max(wrap.rules.safety + points(2), wrap.unit() * 24);
  return wrap.front().bottom - below - byline(wrap, wrap.front().inset(wrap.margin()).width()).height -
         wrap.unit() * 15;
}

void draw_front(frame::Frame& sheet, const Wrap& wrap, std::vector<Diagnostic>& warnings) {
  const frame::Box safe = wrap.front().inset(wrap.margin());
  const Length band = band_top(wrap);
  const Length gap = wrap.unit() * 16;
  const bool side_by_side = safe.width() > safe.height() * 1.15;
  const Length above_band = band - gap * 1.3 - safe.top;
  frame::Frame title = masthead(
      wrap, side_by_side ? Extent{safe.width() * 0.44, above_band * 0.8} : Extent{safe.width(), above_band * 0.4});
  if (title.height > above_band) {
    throw Error(Failure::unmet, "the title and subtitle do not fit on the cover", "shorten them",
                wrap.recipe.place_of("title"));
  }
  const Length title_top = safe.top + (side_by_side ? (above_band - title.height) / 2 : wrap.unit() * 4);
  const frame::Box heading = frame::box_at({safe.left, title_top}, title.extent());
  // The corners of turned cards may come nearer to the edge than words do.
  const Length overhang = wrap.margin() - std::max(wrap.rules.safety + points(1), wrap.unit() * 24);
  frame::Box room{safe.left - overhang, heading.bottom + gap, safe.right + overhang, safe.top + above_band};
  if (side_by_side) room = {heading.right + gap, safe.top, room.right, room.bottom};

  const bool room_for_art = room.height() > wrap.unit() * 110;
  if (wrap.recipe.book().cover->art) {
    if (!room_for_art)
      throw Error(Failure::unmet, "the title leaves no room for the cover art", "shorten it",
                  wrap.recipe.place_of("title"));
    draw_own_art(sheet, wrap, heading, room, warnings);
  } else if (room_for_art) {
    draw_still_life(sheet, wrap, room);
  }
  draw_band(sheet, wrap, band);
  sheet.place(std::move(title), {heading.left, heading.top});
  sheet.place(byline(wrap, safe.width()), {safe.left, band + wrap.unit() * 15});
}

}  // namespace cagepress::pages::cover

#include "pages/cover/lettering.hpp"

#include <filesystem>

#include "pages/cover/art.hpp"
#include "pages/layout/typeset.hpp"

namespace cagepress::pages::cover {
namespace {

frame::Frame flash(const Wrap& wrap, const Voice& voice, const std::string& words, frame::TextStyle style) {
  if (!voice.flash) return frame::line(words, style);
  style.colour = voice.on_flash;
  frame::Frame text = frame::line(words, style);
  frame::Frame plate{.width = text.width + style.size * 1.6, .height = style.size * 1.7};
  const Length corner = wrap.manner() == edition::Design::modern ? Length{} : plate.height / 2;
  plate.fill(frame::Path().rectangle(frame::box_at({}, plate.extent()), corner), *voice.flash);
  const frame::Point at{style.size * 0.8, (plate.height - text.height) / 2};
  plate.baseline = at.y + text.baseline;
  plate.place(std::move(text), at);
  return plate;
}

void require_room(const Wrap& wrap, const frame::Frame& words, Length height) {
  if (words.height <= height) return;
  throw Error(Failure::unmet, "the title and subtitle do not fit on the cover",
              "shorten them, or choose a larger `paper` or another `design`", wrap.recipe.place_of("title"));
}

}  // namespace

frame::TextStyle in_plain_face(const Wrap& wrap, frame::TextStyle style) {
  const frame::Family& plain = wrap.edition.theme.large_print;
  const auto folder = [](const frame::Font& font) { return std::filesystem::path(frame::path_of(font)).parent_path(); };
  if (folder(wrap.edition.style(edition::Type::title).family.bold) != folder(plain.bold)) return style;
  style.family = {plain.regular, plain.bold, plain.bold};
  return style;
}

frame::TextStyle in_spaced_capitals(const Wrap& wrap, frame::TextStyle style, double tracking) {
  if (wrap.edition.large_print) return style;
  style.capitals = true;
  style.tracking = tracking;
  return style;
}

Voice usual_voice(const Wrap& wrap) {
  const Colours& colours = wrap.colours;
  const bool classic = wrap.manner() == edition::Design::classic;
  Voice voice{.title = wrap.style(edition::Type::title, 96, colours.text),
              .subtitle = wrap.style(edition::Type::subtitle, 19, classic ? colours.lead : colours.text),
              .series = in_spaced_capitals(wrap, wrap.style(edition::Type::subheading, 12, colours.lead), 0.1),
              .align = wrap.edition.theme.headings,
              .flash = colours.accent,
              .on_flash = colours.on_accent};
  voice.title.leading = 1.02;
  voice.subtitle.leading = 1.2;
  if (!classic) voice.subtitle.emphasis = frame::Emphasis::bold;
  return voice;
}

frame::Frame series_line(const Wrap& wrap, const Voice& voice, Length width) {
  const recipe::Book& book = wrap.recipe.book();
  if (book.series.empty() && !book.volume) return {};
  const Length gap = voice.series.size;
  std::vector<frame::Frame> parts;
  if (!book.series.empty()) parts.push_back(frame::line(book.series, voice.series));
  if (book.volume) parts.push_back(flash(wrap, voice, recipe::volume_of(wrap.recipe), voice.series));
  frame::Frame row = frame::beside(parts, gap);
  // With room for a wider number, so that volume 10 breaks its line as volume 9 does.
  const Length widest =
      row.width - (book.volume ? frame::line(std::to_string(*book.volume), voice.series).width : Length{});
  if (book.series.empty() || (voice.flash && widest + gap * 2.5 <= width))
    return frame::aligned(std::move(row), width, voice.align);
  parts.front() = fitted_title(book.series, voice.series, {width, gap * 3}, voice.align, wrap.edition.smallest_type());
  return frame::stacked(std::move(parts), gap * 0.35, voice.align);
}

frame::Frame large_print_line(const Wrap& wrap, const Voice& voice, Length width) {
  if (!wrap.edition.large_print) return {};
  const frame::TextStyle style = wrap.style(edition::Type::subheading, 17, voice.series.colour);
  return frame::aligned(flash(wrap, voice, wrap.edition.language.say("book.cover.large-print"), style), width,
                        voice.align);
}

frame::Frame title_lines(const Wrap& wrap, const Voice& voice, Extent room) {
  return fitted_title(recipe::title_of(wrap.recipe, wrap.puzzles), voice.title, room, voice.align,
                      wrap.edition.smallest_type());
}

frame::Frame subtitle_lines(const Wrap& wrap, const Voice& voice, Extent room) {
  return fitted_title(recipe::subtitle_of(wrap.recipe, wrap.puzzles), voice.subtitle, room, voice.align,
                      wrap.edition.smallest_type());
}

frame::Frame piled(const Wrap& wrap, std::vector<frame::Frame> parts, double units) {
  std::erase_if(parts, [](const frame::Frame& part) { return part.items.empty(); });
  return frame::stacked(std::move(parts), wrap.unit() * units);
}

frame::Frame masthead(const Wrap& wrap, const Voice& voice, Extent room) {
  return piled(
      wrap,
      {series_line(wrap, voice, room.width), title_lines(wrap, voice, {room.width, room.height * 0.68}),
       subtitle_lines(wrap, voice, {room.width, room.height * 0.26}), large_print_line(wrap, voice, room.width)},
      9);
}

frame::Frame masthead_within(const Wrap& wrap, const Voice& voice, Extent room) {
  frame::Frame words = masthead(wrap, voice, room);
  for (double share = 0.92; share > 0.2 && words.height > room.height; share -= 0.08)
    words = masthead(wrap, voice, {room.width, room.height * share});
  require_room(wrap, words, room.height);
  return words;
}

frame::Frame byline(const Wrap& wrap, const frame::TextStyle& style, frame::Align align, Extent room) {
  const Length width = room.width;
  const std::string& author = wrap.recipe.author;
  const auto name = [&](Extent space) {
    // The motto is two sentences, which a third line would break up.
    if (author.empty()) space.height = std::min(space.height, style.size * style.leading * 2.1);
    return fitted_title(author.empty() ? wrap.edition.language.say("book.cover.motto") : author, style, space, align,
                        wrap.edition.smallest_type());
  };
  if (!wrap.cover.logo) return name(room);
  if (width < wrap.unit() * 200 && room.height > wrap.unit() * 60) {
    frame::Frame above = logo_plate(wrap, {width, wrap.unit() * 28});
    const Length gap = wrap.unit() * 5;
    frame::Frame below = name({width, room.height - above.height - gap});
    return frame::stacked({std::move(above), std::move(below)}, gap, align);
  }
  frame::Frame logo = logo_plate(wrap, {width * 0.24, wrap.unit() * 36});
  const Length taken = logo.width + wrap.unit() * 10;
  const Length indent = align == frame::Align::centre ? taken : Length{};
  frame::Frame words = name({width - taken - indent, room.height});
  frame::Frame line{.width = width, .height = std::max(words.height, logo.height)};
  const frame::Point words_at{indent, (line.height - words.height) / 2};
  const frame::Point logo_at{width - logo.width, (line.height - logo.height) / 2};
  line.place(std::move(words), words_at);
  line.place(std::move(logo), logo_at);
  return line;
}

Division divide(const Wrap& wrap, frame::Box area, double share, const std::function<frame::Frame(Extent)>& set) {
  const Length gap = wrap.unit() * 16;
  Division parts{.words = set(wrap.wide() ? Extent{area.width() * 0.46, area.height() * 0.8}
                                          : Extent{area.width(), area.height() * share}),
                 .corner = {area.left, area.top},
                 .picture = area};
  require_room(wrap, parts.words, area.height());
  if (wrap.wide()) {
    parts.corner.y += (area.height() - parts.words.height) / 2;
    parts.picture.left += parts.words.width + gap;
  } else {
    parts.picture.top += parts.words.height + gap;
  }
  return parts;
}

}  // namespace cagepress::pages::cover

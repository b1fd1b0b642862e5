#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "graphics/draw/ornament.hpp"
#include "pages/cover/wrap.hpp"
#include "pages/layout/showpiece.hpp"
#include "pages/layout/typeset.hpp"

namespace cagepress::pages::cover {
namespace {

using edition::Type;

// Only what is true of this book.
std::vector<std::string> selling_points(const Wrap& wrap) {
  const recipe::Recipe& recipe = wrap.recipe;
  const words::Language& language = wrap.edition.language;
  const std::vector<Kind> kinds = recipe::kinds_in(wrap.puzzles);
  std::vector<std::string> points;
  for (const Kind kind : kinds) {
    std::vector<Numbered> ends;
    int count = 0;
    for (const Numbered& numbered : wrap.puzzles) {
      if (numbered.verified.puzzle().kind != kind) continue;
      ++count;
      if (ends.empty() || numbered.level != ends.back().level) ends.push_back(numbered);
    }
    points.push_back(language.say(
        "book.cover.points.puzzles",
        {{"count", count}, {"kind", language.kind(kind)}, {"levels", recipe::level_names(language, ends)}}));
  }
  const auto add = [&](bool holds, const std::string& key) {
    if (holds) points.push_back(language.say("book.cover.points." + key));
  };
  const auto any_chapter = [&](const auto& test) { return std::ranges::any_of(recipe.book().chapters, test); };
  add(true, "unique");
  add(recipe.book().techniques || any_chapter([](const recipe::Chapter& chapter) { return chapter.teach.has_value(); }),
      "lessons");
  add(any_chapter([](const recipe::Chapter& chapter) { return chapter.hints; }), "hints");
  add(recipe.solutions == recipe::Solutions::back || recipe.solutions == recipe::Solutions::next, "solutions");
  add(wrap.edition.large_print, "large-print");
  return points;
}

frame::Frame bulleted(const Wrap& wrap, const std::string& text, const frame::TextStyle& style, Length width) {
  const Length indent = style.size * 1.3;
  frame::Frame item = frame::aligned(frame::paragraph(text, style, width - indent), width, frame::Align::right);
  const Length half = style.size * 0.28;
  const frame::Point at{half, style.size * style.leading / 2};
  frame::Path mark;
  switch (wrap.design()) {
    case edition::Design::classic:
      mark.polygon({{at.x - half, at.y}, {at.x, at.y - half}, {at.x + half, at.y}, {at.x, at.y + half}});
      break;
    case edition::Design::modern: mark.rectangle({{}, at.y - half, half * 2, at.y + half}); break;
    case edition::Design::playful: mark.circle(at, half); break;
  }
  item.fill(std::move(mark), wrap.colours.accent);
  return item;
}

frame::Frame back_copy(const Wrap& wrap, const std::vector<std::string>& blurb, const std::vector<std::string>& points,
                       double units, Length width) {
  const frame::Align align = wrap.edition.theme.headings;
  const frame::TextStyle body = wrap.style(Type::body, units, wrap.colours.text);
  const frame::TextStyle heading = wrap.style(Type::title, units * 2, wrap.colours.text);
  std::vector<frame::Frame> parts{
      fitted_title(recipe::title_of(wrap.recipe, wrap.puzzles), heading, {width, heading.size * 2.5}, align,
                   wrap.edition.smallest_type()),
      vertical_space(body.size * 0.6),
      frame::aligned(graphics::ornament(wrap.edition, wrap.unit() * 90, wrap.colours.accent), width, align),
      vertical_space(body.size * 0.6)};
  for (const std::string& paragraph : blurb) {
    parts.push_back(vertical_space(body.size * 0.6));
    parts.push_back(frame::paragraph(frame::emphasised(paragraph), body, width));
  }
  parts.push_back(vertical_space(body.size * 0.7));
  frame::TextStyle bold = wrap.style(Type::body, units * 0.92, wrap.colours.text);
  bold.emphasis = frame::Emphasis::bold;
  for (const std::string& point : points) {
    parts.push_back(vertical_space(body.size * 0.25));
    parts.push_back(bulleted(wrap, point, bold, width));
  }
  return frame::stacked(std::move(parts));
}

// The type shrinks first, and then our own selling points give way to the user's words.
frame::Frame fitted_copy(const Wrap& wrap, Extent room) {
  const recipe::Prose& own = wrap.recipe.book().cover->blurb;
  const std::vector<std::string> blurb =
      own.empty() ? std::vector{wrap.edition.language.say("book.cover.blurb")} : own.paragraphs;
  constexpr double least_units = 9;
  frame::Frame least = blaming(own.place, [&] { return back_copy(wrap, blurb, {}, least_units, room.width); });
  if (least.height <= room.height) {
    for (const std::vector<std::string>& points : {selling_points(wrap), std::vector<std::string>{}}) {
      for (int halves = 27; halves > (points.empty() ? 18 : 20); --halves) {
        frame::Frame copy = back_copy(wrap, blurb, points, halves / 2.0, room.width);
        if (copy.height <= room.height) return copy;
      }
    }
    return least;
  }
  frame::Frame bare = back_copy(wrap, {}, {}, least_units, room.width);
  if (own.empty() && bare.height <= room.height) return bare;
  std::size_t words = 0;
  for (const std::string& paragraph : blurb) words += split(paragraph, ' ').size();
  const double share = std::max(0.0, (room.height - bare.height) / (least.height - bare.height));
  throw Error(Failure::unmet, fmt::format("a blurb of {} words does not fit on the back cover", words),
              fmt::format("cut it to {} words", static_cast<int>(words * share * 0.9)),
              wrap.recipe.place_of("cover.blurb"));
}

// Unsolved puzzles in a row, as a taste of the inside.
void draw_samples(frame::Frame& sheet, const Wrap& wrap, frame::Box room) {
  std::vector<const Verified*> shown = showpieces(wrap.puzzles);
  const Length gap = wrap.unit() * 12;
  const double count = static_cast<double>(std::min<std::size_t>(shown.size(), 2));
  const Length side = std::min({room.height(), (room.width() + gap) / count - gap, wrap.unit() * 200});
  if (side < wrap.unit() * 95) return;
  std::vector<frame::Frame> cards;
  // From the end, to show what the front does not.
  for (auto puzzle = shown.rbegin(); puzzle != shown.rend() && cards.size() < 2; ++puzzle) {
    if (std::optional<frame::Frame> card = puzzle_card(wrap, **puzzle, side, false))
      cards.insert(cards.begin(), std::move(*card));
  }
  frame::Frame row = frame::aligned(frame::beside(std::move(cards), gap), room.width(), wrap.edition.theme.headings);
  const Length top = room.top + (room.height() - row.height) / 2;
  sheet.place(std::move(row), {room.left, top});
}

}  // namespace

void draw_back(frame::Frame& sheet, const Wrap& wrap) {
  const frame::Box back = wrap.back();
  frame::Box safe = back.inset(wrap.margin() + wrap.unit() * 8);
  // On wide paper the blurb's lines would be too long to read.
  const Length excess = std::max(Length{}, safe.width() - wrap.unit() * 430);
  safe.left += excess / 2;
  safe.right -= excess / 2;
  const frame::Point barcode_end{back.right - wrap.rules.barcode_margin, back.bottom - wrap.rules.barcode_margin};
  const frame::Box barcode = frame::Box{barcode_end.x - wrap.rules.barcode.width,
                                        barcode_end.y - wrap.rules.barcode.height, barcode_end.x, barcode_end.y}
                                 .inset(points(-2));
  sheet.fill(frame::Path().rectangle(barcode), frame::white);

  const Length band = band_top(wrap);
  const Length gap = wrap.unit() * 16;
  const Length bottom = std::min(barcode.top, band) - gap;
  frame::Frame copy = fitted_copy(wrap, {safe.width(), bottom - safe.top});
  draw_samples(sheet, wrap, {safe.left, safe.top + copy.height + gap, safe.right, bottom});
  sheet.place(std::move(copy), {safe.left, safe.top});

  // The publisher and the ISBN share the band with the barcode, where there is room.
  std::vector<frame::Frame> imprint;
  const frame::TextStyle style = wrap.style(Type::caption, 9.5, wrap.colours.on_accent);
  const Length width = barcode.left - gap - safe.left;
  const std::string& isbn = wrap.recipe.book().isbn;
  if (!wrap.recipe.book().publisher.empty()) imprint.push_back(frame::line(wrap.recipe.book().publisher, style));
  if (!isbn.empty()) imprint.push_back(frame::line(wrap.edition.language.say("book.isbn", {{"isbn", isbn}}), style));
  std::erase_if(imprint, [&](const frame::Frame& line) { return line.width > width; });
  Length top = band + wrap.unit() * 12;
  for (frame::Frame& line : imprint) {
    const Length height = line.height;
    if (top + height <= back.bottom - wrap.rules.safety) sheet.place(std::move(line), {safe.left, top});
    top += height;
  }
}

}  // namespace cagepress::pages::cover

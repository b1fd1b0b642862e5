#include <algorithm>
#include <utility>
#include <vector>

#include "graphics/draw/ornament.hpp"
#include "pages/book/parts.hpp"
#include "pages/layout/typeset.hpp"

namespace cagepress::pages::book {
namespace {

using edition::Type;

// The pieces of a page that its owner fills in, for a room inside the design's border.
struct Keepsake {
  const edition::Edition& edition;
  Extent room;
  double scale;

  Length em() const { return edition.style(Type::body, scale).size; }

  frame::Frame words(const std::string& text, Type type, double size, double share_of_height) const {
    return fitted_title(text, edition.style(type, scale * size), {room.width, room.height * share_of_height},
                        edition.theme.headings, edition.smallest_type());
  }

  frame::Frame flourish() const {
    if (edition.theme.design == edition::Design::modern) return {};
    return frame::aligned(graphics::ornament(edition, room.width * 0.42), room.width, edition.theme.headings);
  }

  // Room to write, a line, and what goes on it.
  frame::Frame blank(Length width, const std::string& label = {}) const {
    const bool playful = edition.theme.design == edition::Design::playful;
    std::vector<frame::Frame> parts{
        vertical_space(std::min(em() * 2.6, room.height * 0.12)),
        playful ? dotted_rule(edition, width, points(3.5)) : horizontal_rule(width, edition.rule())};
    if (!label.empty()) {
      const frame::TextStyle style = edition.style(Type::note, scale * 1.1);
      parts.push_back(
          fitted_title(label, style, {width, style.size * 1.6}, edition.theme.headings, edition.smallest_type()));
    }
    return frame::stacked(std::move(parts), em() * 0.3);
  }

  // A rosette with a tick, on two ribbons.
  frame::Frame seal(Length side) const {
    const frame::Colour strong = edition.style(Type::title).colour;
    frame::Frame drawing{side, side * 1.3};
    const frame::Point centre{side / 2, side / 2};
    const auto at = [&](double x, double y) { return centre + frame::Point{side * x, side * y}; };
    for (const int way : {-1, 1}) {
      drawing.fill(frame::Path().polygon({at(0.02 * way, 0.3), at(0.22 * way, 0.22), at(0.42 * way, 0.69),
                                          at(0.27 * way, 0.66), at(0.21 * way, 0.8)}),
                   strong);
    }
    drawing.fill(frame::Path().circle(centre, side * 0.5), frame::white);
    constexpr int petals = 20;
    frame::Frame petal;
    if (edition.theme.design == edition::Design::classic) {
      petal.fill(frame::Path().polygon({{side * -0.07, side * -0.39}, {{}, side * -0.48}, {side * 0.07, side * -0.39}}),
                 edition.accent());
    } else if (edition.theme.design == edition::Design::playful) {
      petal.fill(frame::Path().circle({{}, side * -0.405}, side * 0.068), edition.accent());
    } else {
      petal.fill(frame::Path().rectangle({side * -0.03, side * -0.47, side * 0.03, side * -0.39}), edition.accent());
    }
    for (int index = 0; index < petals; ++index) drawing.place_turned(petal, centre, 360.0 * index / petals);
    drawing.fill(frame::Path().circle(centre, side * 0.41), edition.accent());
    drawing.fill(frame::Path().circle(centre, side * 0.355), frame::white);
    drawing.stroke(frame::Path().circle(centre, side * 0.315), edition.rule());
    drawing.stroke(frame::Path().move(at(-0.15, 0.01)).line(at(-0.04, 0.13)).line(at(0.16, -0.12)),
                   {.width = std::max(side * 0.06, edition.thinnest_line()),
                    .colour = strong,
                    .cap = edition.theme.design == edition::Design::playful ? frame::Cap::round : frame::Cap::butt});
    return frame::aligned(std::move(drawing), room.width, edition.theme.headings);
  }
};

Length total_height(const std::vector<frame::Frame>& parts) {
  Length height;
  for (const frame::Frame& part : parts) height += part.height;
  return height;
}

// Spreads what `make` gives down a bordered plate of this height, in smaller type if it must.
template <class Make>
Page keepsake_page(const Book& book, Length height, const Make& make) {
  for (double scale = display_scale(book.recipe.paper); scale > 0.3; scale *= 0.88) {
    frame::Frame plate{.width = book.body().width, .height = height};
    const frame::Box inner = draw_border(plate, book.edition);
    std::vector<frame::Frame> parts = make(Keepsake{book.edition, {inner.width(), inner.height()}, scale});
    const Length gap = (inner.height() - total_height(parts)) / (static_cast<double>(parts.size()) + 0.4);
    if (gap < points(2)) continue;
    plate.place(frame::stacked(std::move(parts), gap), {inner.left, inner.top + gap * 0.8});
    return {.items = {{std::move(plate), {{}, (book.body().height - height) * 0.38}}}, .folio = false};
  }
  throw Error(Failure::unmet, "the words of this part do not fit on a page", "choose a larger `paper`, or remove it");
}

}  // namespace

Page belongs_to_page(const Book& book) {
  const Extent body = book.body();
  const Length height = std::min(body.height, body.width * (book.edition.large_print ? 1.05 : 0.85));
  return keepsake_page(book, height, [&](const Keepsake& plate) {
    return std::vector{
        frame::stacked({plate.words(book.say("book.belongs-to.title"), Type::chapter, 1, 0.36), plate.flourish()},
                       plate.em()),
        frame::stacked({plate.blank(plate.room.width, book.say("book.belongs-to.name")),
                        plate.blank(plate.room.width, book.say("book.belongs-to.begun"))},
                       plate.em() * 0.8)};
  });
}

Page certificate_page(const Book& book, const std::string& title, int puzzles) {
  return keepsake_page(book, book.body().height, [&](const Keepsake& sheet) {
    const Length width = sheet.room.width;
    const auto say = [&](const std::string& key) { return book.say("book.certificate." + key, {{"count", puzzles}}); };
    std::vector<frame::Frame> parts{
        frame::stacked({sheet.words(say("title"), Type::title, 1, 0.14), sheet.flourish()}, sheet.em() * 0.7),
        frame::stacked({sheet.words(say("awarded"), Type::subtitle, 0.9, 0.1), sheet.blank(width)}, sheet.em() * 0.5),
        frame::stacked(
            {sheet.words(say("for"), Type::subtitle, 0.9, 0.1), sheet.words(title, Type::chapter, 0.8, 0.16)},
            sheet.em() * 0.5),
        frame::beside({sheet.blank(width * 0.45, say("date")), sheet.blank(width * 0.45, say("signed"))}, width * 0.1)};
    const Length side = std::min(width * 0.3, (sheet.room.height - total_height(parts)) * 0.45);
    if (side > points(30)) parts.insert(parts.end() - 1, sheet.seal(side));
    return parts;
  });
}

}  // namespace cagepress::pages::book

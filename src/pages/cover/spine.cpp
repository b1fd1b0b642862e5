#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "pages/cover/art.hpp"
#include "pages/cover/design.hpp"
#include "pages/layout/typeset.hpp"

namespace cagepress::pages::cover {
namespace {

// With its ink in the middle of `room`, or at the middle of its left edge. Nothing if it does not fit.
std::optional<frame::Frame> placed_by_ink(frame::Frame words, Extent room, bool at_left = false) {
  const std::optional<frame::Box> ink = frame::ink_of(words);
  if (!ink || ink->height() > room.height || ink->width() > room.width + points(1)) return std::nullopt;
  frame::Frame placed{.width = room.width, .height = room.height};
  placed.place(std::move(words),
               frame::Point{(at_left ? ink->width() : room.width) / 2, room.height / 2} - centre_of(*ink));
  return placed;
}

// What a spine says beside the title, and whether it may take several lines.
struct SpineWords {
  std::string series{};
  std::string author{};
  bool stacked = false;
};

struct SpineLettering {
  frame::Frame drawn{};
  Length size{};  // The title's, or zero if nothing fits.
};

// At the largest size whose ink fits. A series starts at the same place on every volume.
SpineLettering lettered(const Wrap& wrap, const Ground& ground, Extent room, const SpineWords& said) {
  const Length floor = wrap.edition.smallest_type();
  frame::TextStyle title = wrap.resized(ground.title, 24, ground.spine.text);
  frame::TextStyle small = wrap.style(edition::Type::subheading, 24, ground.spine.lead);
  if (!wrap.edition.large_print) small.family = title.family;
  const auto set = [&](const std::string& text, const frame::TextStyle& style) {
    return said.stacked ? frame::paragraph(text, style, room.width, frame::Align::centre) : frame::line(text, style);
  };
  for (; title.size >= floor; title.size -= points(0.25)) {
    small.size = std::max(floor, title.size * (said.series.empty() ? 0.72 : 0.6));
    frame::Frame words = set(recipe::title_of(wrap.recipe, wrap.puzzles), title);
    if (!said.series.empty()) {
      std::vector both{set(said.series, small), std::move(words)};
      words = said.stacked ? frame::stacked(std::move(both)) : frame::beside(std::move(both), title.size * 1.2);
    }
    if (!said.author.empty())
      words = at_both_ends(std::move(words), frame::line(said.author, small), room.width, title.size * 2);
    if (std::optional<frame::Frame> fitted =
            placed_by_ink(std::move(words), room, !said.series.empty() && !said.stacked))
      return {std::move(*fitted), title.size};
  }
  return {};
}

// The series, the title and the author on one line, unless that makes the title much smaller than it could be: then
// the author goes, and then a thick spine takes several lines. The series goes only if nothing else fits.
frame::Frame spine_lettering(const Wrap& wrap, const Ground& ground, Extent room) {
  const std::string& series = wrap.recipe.book().series;
  std::vector<SpineLettering> ways;
  for (const SpineWords& said :
       {SpineWords{series, wrap.recipe.author}, SpineWords{series}, SpineWords{series, "", true}})
    ways.push_back(lettered(wrap, ground, room, said));
  const Length largest = std::ranges::max_element(ways, {}, &SpineLettering::size)->size;
  if (largest == Length{}) return lettered(wrap, ground, room, {.stacked = true}).drawn;
  return std::ranges::find_if(ways, [&](const SpineLettering& way) { return way.size >= largest * 0.65; })->drawn;
}

void place_along(frame::Frame& sheet, const Wrap& wrap, frame::Frame words, frame::Box box) {
  place_about(sheet, std::move(words), centre_of(box),
              wrap.edition.language.say("book.cover.spine-reads") == "up" ? -90 : 90);
}

// Upright, as on a shelf of encyclopaedias, unless the spine is too thin for that. Returns whether it fitted.
bool draw_volume(frame::Frame& sheet, const Wrap& wrap, const Ground& ground, frame::Box box) {
  const std::string number = std::to_string(wrap.recipe.book().volume.value());
  for (const bool upright : {true, false}) {
    const Extent room = upright ? Extent{box.width() - points(1), box.height()} : Extent{box.height(), box.width()};
    for (frame::TextStyle style = wrap.resized(ground.title, 22, ground.spine.lead);
         style.size >= wrap.edition.smallest_type(); style.size -= points(0.25)) {
      style.tracking = 0;
      std::optional<frame::Frame> fitted = placed_by_ink(frame::line(number, style), room);
      if (!fitted) continue;
      if (upright) {
        place_about(sheet, std::move(*fitted), centre_of(box));
      } else {
        place_along(sheet, wrap, std::move(*fitted), box);
      }
      frame::Path rules;
      for (const Length y : {box.top, box.bottom})
        rules.rectangle({box.left, y - wrap.unit(), box.right, y + wrap.unit()});
      sheet.fill(std::move(rules), ground.spine.mark);
      return true;
    }
  }
  return false;
}

}  // namespace

void draw_spine(frame::Frame& sheet, const Wrap& wrap, const Ground& ground) {
  const edition::CoverRules& rules = wrap.rules;
  const Length clear = wrap.spine_width < rules.thin_spine ? rules.thin_spine_clearance : rules.spine_clearance;
  frame::Box box{wrap.spine().left + clear, ground.spine.box.top, wrap.spine().right - clear, ground.spine.box.bottom};
  // The number is at the same height on every volume, whatever its title and thickness.
  const frame::Box numbered{box.left, box.top, box.right, box.top + wrap.unit() * 34};
  if (wrap.recipe.book().volume && draw_volume(sheet, wrap, ground, numbered))
    box.top = numbered.bottom + wrap.unit() * 16;
  place_along(sheet, wrap, spine_lettering(wrap, ground, {box.height(), box.width()}), box);
}

}  // namespace cagepress::pages::cover

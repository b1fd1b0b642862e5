#include "pages/cover/cover.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "graphics/edition/paper.hpp"
#include "pages/cover/wrap.hpp"
#include "pages/layout/misfit.hpp"
#include "pages/layout/typeset.hpp"

namespace cagepress::pages::cover {
namespace {

// The title and the author along a spine, at the largest size whose ink fits. The author is the first to go.
std::optional<frame::Frame> spine_lettering(const Wrap& wrap, Extent room) {
  const Length floor = wrap.edition.smallest_type();
  frame::TextStyle title = wrap.style(edition::Type::title, 24, wrap.colours.text);
  frame::TextStyle author = wrap.style(edition::Type::subheading, 24, wrap.colours.lead);
  const Length largest = title.size;
  for (const std::string& name : {wrap.recipe.author, std::string()}) {
    for (title.size = largest; title.size >= floor; title.size -= points(0.25)) {
      author.size = std::max(floor, title.size * 0.72);
      frame::Frame words = frame::line(recipe::title_of(wrap.recipe, wrap.puzzles), title);
      if (!name.empty()) words = at_both_ends(std::move(words), frame::line(name, author), room.width, title.size * 2);
      words = frame::aligned(std::move(words), room.width, frame::Align::centre);
      const std::optional<frame::Box> ink = frame::ink_of(words);
      if (!ink || ink->height() > room.height || ink->width() > room.width + points(1)) continue;
      frame::Frame centred{.width = room.width, .height = room.height};
      centred.place(std::move(words), {{}, (room.height - ink->height()) / 2 - ink->top});
      return centred;
    }
  }
  return std::nullopt;
}

void draw_spine(frame::Frame& sheet, const Wrap& wrap) {
  const Length top = wrap.margin();
  const Length bottom = band_top(wrap) - wrap.unit() * 24;
  const Length left = wrap.back().right + wrap.rules.spine_clearance;
  const Length right = wrap.front().left - wrap.rules.spine_clearance;
  std::optional<frame::Frame> words = spine_lettering(wrap, {bottom - top, right - left});
  if (!words) return;
  if (wrap.edition.language.say("book.cover.spine-reads") == "up") {
    sheet.place_turned(std::move(*words), {left, bottom}, -90);
  } else {
    sheet.place_turned(std::move(*words), {right, top}, 90);
  }
}

}  // namespace

std::optional<Length> spine_width(const recipe::Recipe& recipe, int pages, std::vector<Diagnostic>& warnings) {
  const edition::Printer& printer = recipe.edition.printer;
  const std::optional<Length> computed = printer.spine(pages, recipe.book().cover ? recipe.book().cover->stock : "");
  if (!recipe.book().cover) return computed;
  const std::optional<Length> given = recipe.book().cover->spine;
  if (!given && computed) return computed;
  const Length likely = computed.value_or(inches(0.0023) * pages);
  if (!given) {
    const Error error(
        Failure::bad_input,
        fmt::format("{} publishes no formula for the spine, so the cover needs its width; this book has {} pages of {}",
                    printer.name, pages, edition::paper_name(recipe.paper)),
        "", recipe.place_of("cover"));
    const Remedy guess{fmt::format("`cover: {{spine: {:.2f}in}}` (a guess, for a draft only)", likely.inches()),
                       [likely](Draft& draft) { std::get<recipe::Book>(draft.recipe.product).cover->spine = likely; }};
    throw Misfit(error, {{"cover", {guess}}}, "for the real figure, " + printer.cover.spine_advice);
  }
  // A figure that was right before the book grew is the usual mistake. Book papers vary by about a third.
  const Length tolerance = inches(0.0625) + (computed ? Length{} : likely * 0.3);
  if (std::abs((*given - likely).pt) > tolerance.pt) {
    warnings.push_back({fmt::format("the spine is given as {:.3f}in, but {} pages make about {:.3f}in", given->inches(),
                                    pages, likely.inches()),
                        computed ? "remove `spine` to use the printer's formula" : printer.cover.spine_advice,
                        recipe.place_of("cover.spine"), true});
  }
  return given;
}

DocumentPlan plan_cover(const recipe::Recipe& recipe, std::span<const Numbered> puzzles, int pages, Length spine,
                        std::vector<Diagnostic>& warnings) {
  const Wrap wrap{recipe, puzzles, spine, choose_colours(recipe, warnings)};
  frame::Frame sheet{.width = wrap.front().right, .height = wrap.front().bottom};
  blaming(recipe.place_of("cover"), [&] {
    draw_ground(sheet, wrap);
    draw_front(sheet, wrap, warnings);
    draw_back(sheet, wrap);
    if (pages >= wrap.rules.spine_text_pages) draw_spine(sheet, wrap);
  });
  return {.role = DocumentPlan::Role::cover,
          .suffix = "-cover",
          .purpose = frame::Purpose::cover,
          .trim = sheet.extent(),
          .bleed = wrap.rules.bleed,
          .title = recipe::title_of(recipe, puzzles),
          .author = recipe.author,
          .pages = {bare_page(grouped(sheet))}};
}

}  // namespace cagepress::pages::cover

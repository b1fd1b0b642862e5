#include "pages/cover/cover.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <cmath>

#include "graphics/edition/paper.hpp"
#include "pages/cover/design.hpp"
#include "pages/layout/misfit.hpp"
#include "pages/layout/typeset.hpp"
#include "recipe/artwork.hpp"

namespace cagepress::pages::cover {
namespace {

Design design_of(const recipe::Cover& cover) {
  switch (cover.design) {
    case recipe::CoverDesign::bold: return bold_design();
    case recipe::CoverDesign::elegant: return elegant_design();
    case recipe::CoverDesign::bands: return bands_design();
    case recipe::CoverDesign::tiles: return tiles_design();
    case recipe::CoverDesign::notebook: return notebook_design();
    case recipe::CoverDesign::pencil: break;
  }
  return pencil_design();
}

// Small type in four inks blurs if the plates are a hair apart.
frame::Frame with_pure_black_text(frame::Frame drawing, Length up_to) {
  constexpr double nearly_black = 1.3;
  for (frame::Item& item : drawing.items) {
    if (auto* text = std::get_if<frame::Text>(&item)) {
      if (text->size <= up_to && frame::contrast(text->colour, frame::black) < nearly_black)
        text->colour = frame::black;
    } else if (auto* placed = std::get_if<frame::Placed>(&item)) {
      placed->frame = std::make_shared<const frame::Frame>(with_pure_black_text(*placed->frame, up_to));
    }
  }
  return drawing;
}

void draw_in_parts(frame::Frame& sheet, const Wrap& wrap, int pages) {
  const recipe::Cover& cover = wrap.cover;
  const frame::Box all = wrap.sheet();
  const frame::Box spine = wrap.spine();
  const Design design = design_of(cover);
  const Ground ground = cover.front ? draw_plain_ground(sheet, wrap) : design.draw_ground(sheet, wrap);
  if (cover.front) {
    recipe::place_art(sheet, *cover.front, frame::box_at({spine.right, {}}, wrap.board()),
                      {spine.right, all.top, all.right, all.bottom}, wrap.warnings);
  } else {
    design.draw_front(sheet, wrap);
  }
  if (cover.back) {
    recipe::place_art(sheet, *cover.back, frame::box_at({}, wrap.board()), {all.left, all.top, spine.left, all.bottom},
                      wrap.warnings);
  } else {
    draw_back(sheet, wrap, ground);
  }
  if (pages >= wrap.rules.spine_text_pages) draw_spine(sheet, wrap, ground);
}

// A wrap cannot be trimmed to fit as one side can, since its spine must fall between the folds.
void require_whole_wrap(const Wrap& wrap, int pages) {
  const recipe::ArtPage& art = wrap.cover.wrap.value();
  const frame::Box all = wrap.sheet();
  const Length width = all.height() * (art.frame.width / art.frame.height);
  if (std::abs((width - all.width()).inches()) <= 0.0625) return;

  throw Error(
      Failure::unmet,
      fmt::format("{} does not fit this book: at the cover's height it is {:.3f}in wide, and {} pages need {:.3f}in",
                  art.name, width.inches(), pages, all.width().inches()),
      fmt::format("make it {}, with a spine of {:.3f}in in the middle; "
                  "or give `front` and `back`, which fit any spine",
                  recipe::art_size({all.width(), all.height()}), wrap.spine_width.inches()),
      art.place);
}

}  // namespace

Ground draw_plain_ground(frame::Frame& sheet, const Wrap& wrap) {
  const Colours& colours = wrap.colours;
  sheet.fill(frame::Path().rectangle(wrap.sheet()), colours.background);
  frame::Box words = wrap.back().inset(wrap.margin() + wrap.unit() * 8);
  // On wide paper the blurb's lines would be too long to read.
  const Length excess = std::max(Length{}, words.width() - wrap.unit() * 430);
  words = {words.left + excess / 2, words.top, words.right - excess / 2,
           wrap.barcode().top - wrap.unit() * 16 - points(2)};
  const auto panel = [&](frame::Box box) { return Panel{box, colours.text, colours.lead, colours.accent}; };
  const Length foot = wrap.back().bottom - wrap.rules.safety;
  return {.back = panel(words),
          .imprint = panel(
              {words.left, foot - std::max(wrap.unit() * 40, wrap.edition.smallest_type() * 3), words.right, foot}),
          .spine = panel(wrap.trim().inset(wrap.margin())),
          .title = wrap.edition.style(edition::Type::title),
          .body = wrap.edition.style(edition::Type::body),
          .align = wrap.edition.theme.headings};
}

std::optional<Length> spine_width(const recipe::Recipe& recipe, int pages, std::vector<Diagnostic>& warnings) {
  const edition::Printer& printer = recipe.edition.printer;
  const std::optional<Length> computed = printer.spine(pages, recipe.stock(pages).id);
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
  const recipe::Cover& cover = recipe.book().cover.value();
  const bool on_paper = !cover.front && design_of(cover).on_paper;
  const Wrap wrap{recipe, puzzles, spine, warnings, choose_colours(recipe, on_paper, warnings)};
  frame::Frame sheet{.width = wrap.trim().width(), .height = wrap.trim().height()};
  blaming(recipe.place_of("cover"), [&] {
    if (cover.wrap) {
      require_whole_wrap(wrap, pages);
      recipe::place_art(sheet, *cover.wrap, wrap.trim(), wrap.sheet(), warnings);
    } else {
      draw_in_parts(sheet, wrap, pages);
    }
    if (!cover.barcode.empty() || (!cover.back && !cover.wrap)) draw_barcode(sheet, wrap);
  });
  return {.role = DocumentPlan::Role::cover,
          .suffix = "-cover",
          .purpose = frame::Purpose::cover,
          .trim = sheet.extent(),
          .bleed = wrap.rules.bleed,
          .title = recipe::title_of(recipe, puzzles),
          .author = recipe.author,
          .pages = {bare_page(grouped(with_pure_black_text(sheet, wrap.rules.black_text)))}};
}

}  // namespace cagepress::pages::cover

#include "pages/book/grid_plan.hpp"

#include "pages/layout/flow.hpp"

namespace cagepress::pages::book {
namespace {

bool has_racks(recipe::Solutions solutions) {
  return solutions == recipe::Solutions::back || solutions == recipe::Solutions::separate;
}

std::optional<GridPlan> plan_within(const PageLayout& layout, const recipe::Recipe& recipe,
                                    std::span<const Tiles> tiles, const edition::Edition& edition) {
  if (!holds_text(layout, edition)) return std::nullopt;
  const Extent body = layout.body();
  const Tiles all = joined(tiles);
  const int puzzles = static_cast<int>(all.size());

  GridPlan plan{.layout = layout};
  for (std::size_t index = 0; index < tiles.size(); ++index) {
    const recipe::Chapter& chapter = recipe.book().chapters[index];
    auto planned = plan_chapter(recipe, chapter, chapter.per_page, tiles[index], puzzles, edition, body);
    if (!planned) return std::nullopt;
    plan.chapters.push_back(std::move(*planned));
  }
  if (!has_racks(recipe.solutions)) return plan;

  const Heading title{edition.language.say("book.solutions"), 0};
  plan.racks_top = set_heading(title, edition, body.width).height + points(18);
  auto racks = plan_racks(all, answer_caption_size(edition, puzzles), edition, body, plan.racks_top);
  if (!racks) return std::nullopt;
  plan.racks = std::move(*racks);
  return plan;
}

}  // namespace

int GridPlan::pages(recipe::Solutions solutions) const {
  std::size_t count = 0;
  for (const ChapterPlan& chapter : chapters) count += chapter.sheets.size();
  if (solutions == recipe::Solutions::next) count *= 2;
  if (solutions == recipe::Solutions::back) count += racks.size();
  return static_cast<int>(count);
}

bool holds_text(const PageLayout& layout, const edition::Edition& edition) {
  const Length em = edition.style(edition::Type::body).size;
  return layout.body().width >= em * 15 && layout.body().height >= em * 20;
}

std::optional<ChapterPlan> plan_chapter(const recipe::Recipe& recipe, const recipe::Chapter& chapter,
                                        std::optional<int> per_page, std::span<const Tile> tiles, int puzzles,
                                        const edition::Edition& edition, Extent body) {
  const Captions captions(edition, tiles, puzzles, recipe.solutions, chapter.hints);
  auto sheets = plan_sheets(tiles, per_page, captions, edition, body);
  if (!sheets) return std::nullopt;
  return ChapterPlan{captions, std::move(*sheets)};
}

std::optional<GridPlan> plan_grids(const recipe::Recipe& recipe, std::span<const Tiles> tiles,
                                   const edition::Edition& edition, int pages) {
  for (const Margins margins : {Margins::comfortable, Margins::narrow}) {
    if (auto plan = plan_within(page_layout(edition, recipe.paper, pages, margins), recipe, tiles, edition))
      return plan;
  }
  return std::nullopt;
}

bool gutter_suits(const PageLayout& layout, const edition::Edition& edition, int pages) {
  return page_layout(edition, layout.trim, pages, Margins::narrow).inside <= layout.inside;
}

std::optional<GridPlan> settled_plan(const recipe::Recipe& recipe, std::span<const Tiles> tiles,
                                     const edition::Edition& edition, int other_pages) {
  // Each round widens the gutter by at least one of the printer's steps.
  for (int pages = other_pages;;) {
    std::optional<GridPlan> plan = plan_grids(recipe, tiles, edition, pages);
    if (!plan) return plan;
    pages = plan->pages(recipe.solutions) + other_pages;
    if (gutter_suits(plan->layout, edition, pages)) return plan;
  }
}

Tiles joined(std::span<const Tiles> tiles) {
  Tiles all;
  for (const Tiles& chapter : tiles) all.insert(all.end(), chapter.begin(), chapter.end());
  return all;
}

}  // namespace cagepress::pages::book

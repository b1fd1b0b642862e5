#include "pages/book/grid_plan.hpp"

#include <map>

#include "pages/layout/flow.hpp"

namespace cagepress::pages::book {
namespace {

std::optional<GridPlan> plan_within(const PageLayout& layout, const recipe::Recipe& recipe,
                                    std::span<const Tiles> tiles, const edition::Edition& edition) {
  if (!holds_text(layout, edition)) return std::nullopt;
  const Extent body = layout.body();
  int puzzles = 0;
  for (const Tiles& chapter : tiles) puzzles += static_cast<int>(chapter.size());

  GridPlan plan{.layout = layout};
  for (std::size_t index = 0; index < tiles.size(); ++index) {
    const recipe::Chapter& chapter = recipe.book().chapters[index];
    auto planned = puzzle_tables(recipe, chapter, chapter.per_page, tiles[index], puzzles, edition, body);
    if (!planned) return std::nullopt;
    plan.chapters.push_back(std::move(*planned));
  }
  if (recipe.solutions == recipe::Solutions::next || recipe.solutions == recipe::Solutions::none) return plan;

  const Heading title{edition.language.say("book.solutions"), 0};
  const Length top = set_heading(title, edition, body.width).height + points(18);
  const Extent caption = answer_caption_size(recipe, edition, puzzles);
  // By the chapter that prints them. Those left to the book run on from one chapter to the next.
  std::map<std::optional<std::size_t>, std::vector<int>> parts;
  for (std::size_t index = 0; index < tiles.size(); ++index) {
    const bool own = recipe.book().chapters[index].brings(recipe::Part::Sort::solutions);
    for (std::size_t tile = 0; tile < tiles[index].size(); ++tile) {
      parts[own ? std::optional(index) : std::nullopt].push_back(static_cast<int>(plan.answers.size()));
      plan.answers.emplace_back();
    }
  }
  const Tiles all = all_tiles(tiles);
  for (const auto& [chapter, positions] : parts) {
    Tiles held;
    for (const int position : positions) held.push_back(all[position]);
    const auto answers = answer_rows(held, recipe.book().solutions_per_page, caption, edition, body, top);
    if (!answers) return std::nullopt;
    for (std::size_t index = 0; index < held.size(); ++index) plan.answers[positions[index]] = (*answers)[index];
    plan.answer_pages += answers->back().spot.page + 1;
  }
  return plan;
}

}  // namespace

int GridPlan::pages(recipe::Solutions solutions) const {
  std::size_t count = 0;
  for (const std::vector<PuzzleTable>& chapter : chapters) count += chapter.size();
  if (solutions == recipe::Solutions::next) count *= 2;
  if (solutions == recipe::Solutions::back) count += answer_pages;
  return static_cast<int>(count);
}

bool holds_text(const PageLayout& layout, const edition::Edition& edition) {
  const Length em = edition.style(edition::Type::body).size;
  return layout.body().width >= em * 15 && layout.body().height >= em * 20;
}

std::optional<GridPlan> plan_grids(const recipe::Recipe& recipe, std::span<const Tiles> tiles,
                                   const edition::Edition& edition, int pages) {
  pages = std::max(pages, recipe.book().pages.value_or(0));
  recipe::Margins margins = recipe.book().margins;
  std::optional<GridPlan> plan =
      plan_within(bound_layout(edition, recipe.paper, pages, margins), recipe, tiles, edition);
  if (plan || std::exchange(margins.narrow, true)) return plan;
  return plan_within(bound_layout(edition, recipe.paper, pages, margins), recipe, tiles, edition);
}

bool gutter_suits(const PageLayout& layout, const edition::Edition& edition, int pages) {
  return bound_layout(edition, layout.trim, pages, {.inside = Length{}}).inside <= layout.inside;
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

Tiles all_tiles(std::span<const Tiles> tiles) {
  Tiles all;
  for (const Tiles& chapter : tiles) all.insert(all.end(), chapter.begin(), chapter.end());
  return all;
}

}  // namespace cagepress::pages::book

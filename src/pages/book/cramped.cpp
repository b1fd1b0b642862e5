#include "pages/book/cramped.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>

#include "base/text.hpp"
#include "graphics/edition/paper.hpp"
#include "pages/layout/cells.hpp"
#include "pages/layout/misfit.hpp"

namespace cagepress::pages::book {
namespace {

struct Squeeze {
  const Puzzle* puzzle = nullptr;
  Length cell{};
  Length wanted{};
};

// The worst in these chapters, if any is too small.
std::optional<Squeeze> tightest(const recipe::Recipe& recipe, std::span<const Tiles> tiles, const GridPlan& plan,
                                std::span<const std::size_t> chapters) {
  std::optional<Squeeze> worst;
  for (const std::size_t chapter : chapters) {
    auto tile = tiles[chapter].begin();
    for (const PuzzleTable& page : plan.chapters[chapter]) {
      for (const Length cell : page.cells) {
        const Puzzle* puzzle = (tile++)->puzzle;
        const Length wanted = writing_cell(*puzzle, Writing::tight, recipe.edition);
        if (cell / wanted < (worst ? worst->cell / worst->wanted : 1)) worst = {puzzle, cell, wanted};
      }
    }
  }
  return worst;
}

std::vector<std::string> cures_for(const recipe::Recipe& recipe, std::span<const Tiles> tiles,
                                   std::span<const std::size_t> chapters, int asked, int other_pages) {
  const edition::Edition edition = sized_for(recipe.edition, recipe.paper);
  recipe::Recipe changed = recipe;
  auto& book = std::get<recipe::Book>(changed.product);
  const auto cures = [&](int per_page) {
    for (const std::size_t chapter : chapters) book.chapters[chapter].per_page = per_page;
    const std::optional<GridPlan> plan = settled_plan(changed, tiles, edition, other_pages);
    return plan && !tightest(changed, tiles, *plan, chapters);
  };
  int most = asked - 1;
  while (most > 0 && !cures(most)) --most;
  if (most == 0) return {};
  std::vector<std::string> settings{fmt::format("`per-page: {}`", most)};
  book.margins = {.narrow = true};
  if (cures(asked)) settings.emplace_back("`margins: narrow`");
  return settings;
}

std::string squeeze_text(const Squeeze& worst) {
  return fmt::format("{} with cells of {:.1f} mm, and under {:.1f} mm they are hard to write in",
                     grid_in_words(*worst.puzzle), std::floor(worst.cell.millimetres() * 10) / 10,
                     worst.wanted.millimetres());
}

// A giant has a page to itself, so only the paper can give it more room.
std::optional<Diagnostic> cramped_giants(const recipe::Recipe& recipe, std::span<const Tiles> tiles,
                                         const GridPlan& plan, int other_pages) {
  std::vector<std::size_t> chapters;
  for (std::size_t index = 0; index < tiles.size(); ++index) {
    const auto is_giant = [](const Tile& tile) { return graphics::is_giant(*tile.puzzle); };
    if (recipe.book().chapters[index].per_page.value_or(1) == 1 && std::ranges::any_of(tiles[index], is_giant))
      chapters.push_back(index);
  }
  const std::optional<Squeeze> worst = tightest(recipe, tiles, plan, chapters);
  if (!worst) return std::nullopt;
  std::vector<std::string> cures;
  for (const Ladder& ladder : {larger_papers(recipe), narrow_margins()}) {
    const auto found = std::ranges::find_if(ladder.rungs, [&](const Remedy& remedy) {
      Draft draft{recipe};
      remedy.apply(draft);
      const recipe::Recipe& changed = draft.recipe;
      const std::optional<GridPlan> tried =
          settled_plan(changed, tiles, sized_for(changed.edition, changed.paper), other_pages);
      return tried && !tightest(changed, tiles, *tried, chapters);
    });
    if (found != ladder.rungs.end()) cures.push_back(found->setting);
  }
  if (cures.empty()) return std::nullopt;
  return Diagnostic{fmt::format("{} paper leaves {}", edition::paper_name(recipe.paper), squeeze_text(*worst)),
                    "try " + listed(cures), recipe.place_of("paper"), true};
}

}  // namespace

std::vector<Diagnostic> cramped_cells(const recipe::Recipe& recipe, std::span<const Tiles> tiles, const GridPlan& plan,
                                      int pages) {
  const std::vector<recipe::Chapter>& all = recipe.book().chapters;
  std::vector<Diagnostic> warnings;
  const int other_pages = pages - plan.pages(recipe.solutions);
  std::vector<bool> judged(all.size());
  for (std::size_t first = 0; first < all.size(); ++first) {
    if (judged[first] || !all[first].per_page) continue;
    const int asked = all[first].per_page.value_or(1);
    const Place& place = all[first].per_page_place;
    std::vector<std::size_t> sharing;
    for (std::size_t index = first; index < all.size(); ++index) {
      if (all[index].per_page != asked || !same_place(all[index].per_page_place, place)) continue;
      sharing.push_back(index);
      judged[index] = true;
    }
    const std::optional<Squeeze> worst = tightest(recipe, tiles, plan, sharing);
    if (!worst) continue;
    // Where even one to a page is small, the paper is at fault and `per-page` is not.
    const std::vector<std::string> cures = cures_for(recipe, tiles, sharing, asked, other_pages);
    if (cures.empty()) continue;
    warnings.push_back({fmt::format("{} puzzles to a page leave {}", asked, squeeze_text(*worst)),
                        "try " + listed(cures), place, true});
  }
  if (std::optional<Diagnostic> giants = cramped_giants(recipe, tiles, plan, other_pages))
    warnings.push_back(std::move(*giants));
  return warnings;
}

}  // namespace cagepress::pages::book

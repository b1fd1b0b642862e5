#include "pages/book/planner.hpp"

#include <algorithm>

#include "base/stop.hpp"
#include "pages/book/assemble.hpp"
#include "pages/book/cramped.hpp"
#include "pages/book/fit_advice.hpp"
#include "pages/book/page_limits.hpp"
#include "pages/cover/cover.hpp"

namespace cagepress::pages::book {

Plan plan_book(const recipe::Recipe& recipe, const recipe::Contents& contents) {
  const edition::Edition edition = sized_for(recipe.edition, recipe.paper);
  std::vector<Range> chapters(recipe.book().chapters.size());
  std::vector<Tiles> tiles(chapters.size());
  for (int index = 0; index < std::ssize(contents.puzzles); ++index) {
    stop_if_asked();
    const Numbered& numbered = contents.puzzles[index];
    if (chapters[numbered.group].count++ == 0) chapters[numbered.group].first = index;
    tiles[numbered.group].push_back(tile_for(numbered.verified.puzzle(), numbered.level, edition));
  }
  for (Tiles& chapter : tiles) even_out(chapter);

  // The gutter depends on the page count and the count on the gutter, so each of the printer's steps that the book
  // outgrows costs one more layout.
  Volumes volumes;
  int grid_pages = 0;
  for (int thickest = 1;;) {
    const std::optional<GridPlan> grids = plan_grids(recipe, tiles, edition, thickest);
    if (!grids) throw with_seed_advice(fit_advice(recipe, tiles, thickest), contents);
    thickest = grid_pages = grids->pages(recipe.solutions);
    if (!gutter_suits(grids->layout, edition, thickest)) continue;
    volumes = assemble({recipe, contents, edition, *grids, chapters});
    for (const DocumentPlan& volume : volumes.plan.documents) thickest = std::max(thickest, volume.page_count());
    if (!gutter_suits(grids->layout, edition, thickest)) continue;
    for (Diagnostic& warning : cramped_cells(recipe, tiles, *grids, thickest))
      volumes.plan.warnings.push_back(std::move(warning));
    break;
  }

  Plan& plan = volumes.plan;
  const int pages = plan.main().page_count();
  const int fixed = pages - grid_pages - volumes.hint_pages - volumes.fillers;
  require_length(recipe, tiles, {.total = pages, .fixed = fixed, .hints = volumes.hint_pages});
  require_margins(recipe, pages);
  warn_of_custom_trim(recipe, pages, plan.warnings);
  plan.spine = cover::spine_width(recipe, pages, plan.warnings);
  if (recipe.book().cover && plan.spine) {
    plan.documents.push_back(cover::plan_cover(recipe, contents.puzzles, pages, *plan.spine, plan.warnings));
  }
  return std::move(plan);
}

}  // namespace cagepress::pages::book

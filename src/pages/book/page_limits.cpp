#include "pages/book/page_limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <set>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "graphics/edition/paper.hpp"
#include "pages/book/grid_plan.hpp"

namespace cagepress::pages::book {
namespace {

// The most pages that the printer binds, on the recipe's paper and stock. 0 if there is no limit.
int page_limit(const recipe::Recipe& recipe) {
  return recipe.edition.printer.most_pages(recipe.paper, recipe.book().cover ? recipe.book().cover->stock : "");
}

int tile_count(std::span<const Tiles> tiles) {
  int count = 0;
  for (const Tiles& chapter : tiles) count += static_cast<int>(chapter.size());
  return count;
}

// The same chapters and ramps, in proportion, with about `puzzles` in all.
std::vector<Tiles> resampled(std::span<const Tiles> tiles, int puzzles) {
  const std::int64_t now = tile_count(tiles);
  std::vector<Tiles> chapters;
  for (const Tiles& chapter : tiles) {
    const std::int64_t count = std::max<std::int64_t>(1, (std::ssize(chapter) * puzzles + now / 2) / now);
    Tiles& sample = chapters.emplace_back();
    for (std::int64_t index = 0; index < count; ++index) sample.push_back(chapter[index * std::ssize(chapter) / count]);
  }
  return chapters;
}

// The length of the book with another number of puzzles, fillers aside. Nothing if its grids would not fit.
std::optional<int> pages_with(const recipe::Recipe& recipe, std::span<const Tiles> tiles, const PageCount& count,
                              int puzzles) {
  const int others = count.fixed + static_cast<int>(std::int64_t{count.hints} * puzzles / tile_count(tiles));
  const std::optional<GridPlan> plan =
      settled_plan(recipe, resampled(tiles, puzzles), sized_for(recipe.edition, recipe.paper), others);
  if (!plan) return std::nullopt;
  return others + plan->pages(recipe.solutions);
}

// The first number from `low` to `high` that passes, or `high`.
template <class Test>
int first_passing(int low, int high, const Test& passes) {
  while (low < high) {
    const int middle = low + (high - low) / 2;
    if (passes(middle)) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return low;
}

std::string count_setting(const recipe::Recipe& recipe, int puzzles) {
  if (recipe.book().chapters.size() == 1 && recipe.book().chapters.front().guests.empty())
    return fmt::format("`count: {}`", puzzles);
  return fmt::format("{} puzzles in all, shared among the chapters as they are now", puzzles);
}

Place length_place(const recipe::Recipe& recipe) {
  return recipe.place_of(recipe.places.contains("count") ? "count" : "printer");
}

Error too_short(const recipe::Recipe& recipe, std::span<const Tiles> tiles, const PageCount& count) {
  const edition::Printer& printer = recipe.edition.printer;
  const int now = tile_count(tiles);
  const int most = std::min(limits::puzzles_in_build, now + printer.fewest_pages * 64);
  const int enough = first_passing(now + 1, most, [&](int puzzles) {
    return pages_with(recipe, tiles, count, puzzles).value_or(printer.fewest_pages) >= printer.fewest_pages;
  });
  std::vector<std::string> settings{count_setting(recipe, enough)};
  recipe::Recipe spacious = recipe;
  for (recipe::Chapter& chapter : std::get<recipe::Book>(spacious.product).chapters) chapter.per_page = 1;
  if (pages_with(spacious, tiles, count, now).value_or(0) >= printer.fewest_pages)
    settings.emplace_back("`per-page: 1`");
  return {
      Failure::unmet,
      fmt::format("this book has {} pages, and {} needs at least {}", count.total, printer.name, printer.fewest_pages),
      fmt::format("{} puzzles would be enough; try {}", enough, listed(settings)), length_place(recipe)};
}

Error too_long(const recipe::Recipe& recipe, std::span<const Tiles> tiles, const PageCount& count) {
  const int limit = page_limit(recipe);
  const int most_fillers = 5 + static_cast<int>(tiles.size()) * (recipe.solutions == recipe::Solutions::next ? 2 : 1);
  const int room = limit - most_fillers - count.hints / 20;
  const int fit =
      first_passing(1, tile_count(tiles),
                    [&](int puzzles) { return pages_with(recipe, tiles, count, puzzles).value_or(limit) > room; }) -
      1;
  const std::string hint =
      fit < std::ssize(tiles)
          ? "use fewer chapters, or less text of your own"
          : fmt::format("{} puzzles would fit; try {}, and put the rest in a second volume with `avoid`", fit,
                        count_setting(recipe, fit));
  return {Failure::unmet,
          fmt::format("this book has {}{} pages, and {} binds at most {} on {} paper", count.exact ? "" : "at least ",
                      count.total, recipe.edition.printer.name, limit, edition::paper_name(recipe.paper)),
          hint, length_place(recipe)};
}

}  // namespace

int guess_text_pages(const recipe::Recipe& recipe, std::span<const Tiles> tiles) {
  std::set<Kind> kinds;
  int lessons = 0;
  for (std::size_t chapter = 0; chapter < tiles.size(); ++chapter) {
    for (const Tile& tile : tiles[chapter]) kinds.insert(tile.puzzle->kind);
    lessons += recipe.book().chapters[chapter].teach ? 1 : 0;
  }
  const int teaching = static_cast<int>(kinds.size()) * (recipe.book().techniques ? 20 : 4) + lessons * 4;
  return 10 + static_cast<int>(tiles.size()) + teaching * (recipe.edition.large_print ? 3 : 1);
}

void warn_of_custom_trim(const recipe::Recipe& recipe, int pages, std::vector<Diagnostic>& warnings) {
  const edition::Printer& printer = recipe.edition.printer;
  const edition::Trim* nearest = printer.nearest_trim(recipe.paper);
  if (nearest == nullptr) return;
  const int limit = printer.most_pages(nearest->size, recipe.book().cover ? recipe.book().cover->stock : "");
  if (limit == 0 || pages <= limit) return;
  warnings.push_back(
      {fmt::format("this book has {} pages, and {} binds at most {} on {}, the nearest size that it lists", pages,
                   printer.name, limit, edition::paper_name(nearest->size)),
       fmt::format("it may refuse the book; try `pages: {}`, or a smaller `paper`", limit), recipe.place_of("paper"),
       true});
}

void require_margins(const recipe::Recipe& recipe, int pages) {
  const edition::Printer& printer = recipe.edition.printer;
  const recipe::Margins& asked = recipe.book().margins;
  std::vector<Diagnostic> found;
  for (const auto& [side, margin] : {std::pair("inside", asked.inside), std::pair("outside", asked.outside),
                                     std::pair("top", asked.top), std::pair("bottom", asked.bottom)}) {
    const bool gutter = side == std::string_view("inside") && printer.gutter(pages) > printer.margin;
    const Length least = gutter ? printer.gutter(pages) : printer.margin;
    if (!margin || *margin >= least - points(0.05)) continue;
    const std::string key = fmt::format("margins.{}", side);
    found.push_back({fmt::format("the {} margin is {:.3g}in, and the printer needs {:.3g}in{}", side, margin->inches(),
                                 least.inches(), gutter ? " in a book of this length" : ""),
                     fmt::format("try `margins: narrow`, or give that side alone, as in `margins: {{{}: {:.4g}in}}`",
                                 side, least.inches()),
                     recipe.place_of(recipe.places.contains(key) ? key : "margins")});
    if (!recipe.places.contains(key)) break;
  }
  if (!found.empty()) throw Error(Failure::unmet, std::move(found));
}

void require_length(const recipe::Recipe& recipe, std::span<const Tiles> tiles, const PageCount& count) {
  if (count.exact && count.total < recipe.edition.printer.fewest_pages) throw too_short(recipe, tiles, count);
  if (page_limit(recipe) > 0 && count.total > page_limit(recipe)) throw too_long(recipe, tiles, count);
}

}  // namespace cagepress::pages::book

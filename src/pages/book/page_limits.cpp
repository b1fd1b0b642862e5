#include "pages/book/page_limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <set>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "graphics/edition/paper.hpp"
#include "pages/book/grid_plan.hpp"
#include "pages/book/recount.hpp"

namespace cagepress::pages::book {
namespace {

// The printer's other colour stocks, which bind other lengths.
Ladder other_stocks(const recipe::Recipe& recipe) {
  Ladder ladder{"stock"};
  if (!recipe.edition.in_colour()) return ladder;
  for (const edition::Stock& stock : recipe.edition.printer.stocks) {
    if (stock.ink != edition::Ink::colour || std::ranges::count(recipe.stocks, stock.id) > 0 ||
        !recipe.edition.printer.offers(recipe.paper, stock.id))
      continue;
    ladder.rungs.push_back(
        {fmt::format("`stock: {}`", stock.id), [id = stock.id](Draft& draft) { draft.recipe.stocks = {id}; }});
  }
  return ladder;
}

// The length of the book with other counts, fillers aside. Nothing if its grids would not fit.
std::optional<int> pages_with(const recipe::Recipe& recipe, std::span<const Tiles> tiles, const PageCount& count,
                              CountRange range) {
  std::vector<Tiles> chapters;
  std::int64_t before = 0;
  std::int64_t after = 0;
  for (std::size_t index = 0; index < tiles.size(); ++index) {
    const recipe::Chapter& chapter = recipe.book().chapters[index];
    chapters.push_back(resampled(tiles[index], range.count_of(chapter)));
    before += chapter.hints ? std::ssize(tiles[index]) : 0;
    after += chapter.hints ? std::ssize(chapters.back()) : 0;
  }
  // More hints may only fill the pages that a few have begun.
  const int others = count.fixed + static_cast<int>(after < before ? count.hints * after / before : count.hints);
  const std::optional<GridPlan> plan = settled_plan(recipe, chapters, sized_for(recipe.edition, recipe.paper), others);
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

Remedy count_remedy(const recipe::Recipe& recipe, int count, CountRange range) {
  const std::vector<recipe::Chapter>& chapters = recipe.book().chapters;
  std::vector<std::string> changed;
  for (std::size_t index = 0; index < chapters.size(); ++index) {
    const std::size_t now = chapters[index].requests.size() + chapters[index].guests.size();
    if (range.count_of(chapters[index]) != static_cast<int>(now)) changed.push_back(std::to_string(index + 1));
  }
  const std::string where =
      !recipe.places.contains("chapters") ? ""
      : changed.size() == chapters.size() && changed.size() > 1
          ? " in each chapter"
          : fmt::format(" in chapter{} {}", changed.size() > 1 ? "s" : "", listed(changed, "and"));
  return {fmt::format("`count: {}`{}", count, where), [range](Draft& draft) { recount(draft, range); }};
}

// Names the stock, if it is that which raises the least length.
std::string on_stock(const recipe::Recipe& recipe) {
  return recipe.fewest_pages() > recipe.edition.printer.fewest_pages ? " on " + recipe.stocks.front() : "";
}

Place length_place(const recipe::Recipe& recipe) {
  return recipe.place_of(recipe.places.contains("count") ? "count" : "printer");
}

// The smallest grids run out: the easy 3×3 Calcudoku after some 90 puzzles, and the 4×4 Sudoku after some 300.
int most_to_ask_for(const std::vector<recipe::Chapter>& chapters) {
  int supply = limits::puzzles_in_build;
  int sharers = 0;
  for (const recipe::Chapter& chapter : chapters) {
    if (chapter.requests.empty()) continue;
    const Request& first = chapter.requests.front();
    if (!has_lines(first.kind) || first.variant != Variant::classic || first.rows != sides_of(first.kind).front())
      continue;
    supply = std::min(supply, has_operations(first.kind) ? 60 : 200);
    ++sharers;
  }
  return supply / std::max(sharers, 1);
}

Misfit too_short(const recipe::Recipe& recipe, std::span<const Tiles> tiles, const PageCount& count) {
  const edition::Printer& printer = recipe.edition.printer;
  const std::vector<recipe::Chapter>& chapters = recipe.book().chapters;
  const int fewest = recipe.fewest_pages();
  const int most = fewest * 64;
  const auto at_least = [](int puzzles) { return CountRange{puzzles, limits::puzzles_in_build}; };
  const bool can_grow = std::ranges::any_of(chapters, [](const recipe::Chapter& one) { return one.guests.empty(); });
  Ladder more{"count"};
  const int enough = first_passing(2, most, [&](int puzzles) {
    return pages_with(recipe, tiles, count, at_least(puzzles)).value_or(fewest) >= fewest;
  });
  for (int puzzles = enough; can_grow && puzzles < std::min({most, enough * 2, most_to_ask_for(chapters) + 1});
       puzzles += puzzles / 4 + 1) {
    more.rungs.push_back(count_remedy(recipe, puzzles, at_least(puzzles)));
  }
  std::vector<Ladder> ladders{other_stocks(recipe), more};
  const bool chosen =
      std::ranges::any_of(chapters, [](const recipe::Chapter& one) { return one.per_page.has_value(); });
  if (!chosen || more.rungs.empty()) {
    const auto spread = [](Draft& draft) {
      for (recipe::Chapter& chapter : std::get<recipe::Book>(draft.recipe.product).chapters) chapter.per_page = 1;
    };
    const std::string where = chosen && recipe.places.contains("chapters") ? " in each chapter" : "";
    ladders.push_back({"per-page", {{"`per-page: 1`" + where, spread}}});
  }
  return {{Failure::unmet,
           fmt::format("this book has {} pages, and {} needs at least {}{}", count.total, printer.name, fewest,
                       on_stock(recipe)),
           !more.rungs.empty() ? "" : "add puzzles, or print it yourself with `printer: office`", length_place(recipe)},
          std::move(ladders)};
}

Misfit too_long(const recipe::Recipe& recipe, std::span<const Tiles> tiles, const PageCount& count) {
  const int limit = recipe.most_pages(recipe.paper);
  const int most_fillers = 5 + static_cast<int>(tiles.size()) * (recipe.solutions == recipe::Solutions::next ? 2 : 1);
  const int room = limit - most_fillers - count.hints / 20;
  const auto longest = std::ranges::max_element(tiles, {}, [](const Tiles& chapter) { return chapter.size(); });
  const int too_many = first_passing(1, static_cast<int>(longest->size()), [&](int puzzles) {
    return pages_with(recipe, tiles, count, {1, puzzles}).value_or(limit) > room;
  });
  Ladder fewer{"count"};
  for (int puzzles = too_many - 1; puzzles > too_many / 2; puzzles -= puzzles / 20 + 1) {
    fewer.rungs.push_back(count_remedy(recipe, puzzles, {1, puzzles}));
  }
  return {{Failure::unmet,
           fmt::format("this book has {}{} pages, and {} binds at most {} on {} paper", count.exact ? "" : "at least ",
                       count.total, recipe.edition.printer.name, limit, edition::paper_name(recipe.paper)),
           fewer.rungs.empty() ? "use fewer chapters, or less text of your own" : "", length_place(recipe)},
          {other_stocks(recipe), fewer},
          fewer.rungs.empty() ? "" : "put the rest in a second volume with `avoid`"};
}

void require_bindable(const recipe::Recipe& recipe, int pages) {
  const edition::Printer& printer = recipe.edition.printer;
  const int fewest = recipe.fewest_pages();
  const int limit = recipe.most_pages(recipe.paper) > 0 ? recipe.most_pages(recipe.paper) : std::max(pages + 1, fewest);
  const int nearest = std::clamp(pages + (printer.even_pages ? pages % 2 : 0), fewest, limit);
  if (nearest == pages) return;
  const std::string cause =
      pages < fewest  ? fmt::format("needs at least {} pages{}", fewest, on_stock(recipe))
      : pages > limit ? fmt::format("binds at most {} pages on {} paper", limit, edition::paper_name(recipe.paper))
                      : "needs an even number of pages";
  const Remedy remedy{fmt::format("`pages: {}`", nearest),
                      [nearest](Draft& draft) { std::get<recipe::Book>(draft.recipe.product).pages = nearest; }};
  throw Misfit({Failure::unmet, fmt::format("{} {}", printer.name, cause), "", recipe.place_of("pages")},
               {{"pages", {remedy}}, other_stocks(recipe)});
}

}  // namespace

int guess_text_pages(const recipe::Recipe& recipe, std::span<const Tiles> tiles) {
  std::set<Family> families;
  int lessons = 0;
  for (std::size_t chapter = 0; chapter < tiles.size(); ++chapter) {
    for (const Tile& tile : tiles[chapter]) families.insert(family_of(*tile.puzzle));
    lessons += recipe.book().chapters[chapter].teach ? 1 : 0;
  }
  const int teaching = static_cast<int>(families.size()) * (recipe.book().techniques ? 20 : 4) + lessons * 4;
  return 10 + static_cast<int>(tiles.size()) + teaching * (recipe.edition.large_print ? 3 : 1);
}

void warn_of_custom_trim(const recipe::Recipe& recipe, int pages, std::vector<Diagnostic>& warnings) {
  const edition::Printer& printer = recipe.edition.printer;
  const edition::Trim* nearest = printer.nearest_trim(recipe.paper);
  if (nearest == nullptr) return;
  const int limit = printer.most_pages(nearest->size, recipe.stock(pages).id);
  if (limit == 0 || pages <= limit) return;
  warnings.push_back(
      {fmt::format("this book has {} pages, and {} binds at most {} on {}, the nearest size that it lists", pages,
                   printer.name, limit, edition::paper_name(nearest->size)),
       fmt::format("it may refuse the book; try `pages: {}`, or a smaller `paper`", limit), recipe.place_of("paper"),
       true});
}

void warn_of_loss(const recipe::Recipe& recipe, int pages, std::vector<Diagnostic>& warnings) {
  const edition::Tariff* tariff = recipe.tariff(pages);
  const std::optional<recipe::Price>& price = recipe.book().price;
  if (tariff == nullptr || !price || price->cents >= tariff->lowest_price(pages)) return;
  warnings.push_back({fmt::format("this price would not pay for the printing, which costs about {} a copy",
                                  tariff->amount(tariff->cost(pages))),
                      fmt::format("try `price: {}` or more{}", tariff->amount(tariff->lowest_price(pages)),
                                  tariff->cost(pages) > tariff->cost(recipe.fewest_pages()) ? ", or fewer pages" : ""),
                      recipe.place_of("price"), true});
}

void require_margins(const recipe::Recipe& recipe, int pages) {
  pages = recipe.book().pages.value_or(pages);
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
                     fmt::format("give that side alone, as in `margins: {{{}: {:.4g}in}}`", side, least.inches()),
                     recipe.place_of(recipe.places.contains(key) ? key : "margins")});
    if (!recipe.places.contains(key)) break;
  }
  if (!found.empty()) throw Misfit({Failure::unmet, std::move(found)}, {narrow_margins()});
}

void require_length(const recipe::Recipe& recipe, std::span<const Tiles> tiles, const PageCount& count) {
  if (const std::optional<int> pages = recipe.book().pages) return require_bindable(recipe, *pages);
  if (count.exact && count.total < recipe.fewest_pages()) throw too_short(recipe, tiles, count);
  if (recipe.most_pages(recipe.paper) > 0 && count.total > recipe.most_pages(recipe.paper))
    throw too_long(recipe, tiles, count);
}

}  // namespace cagepress::pages::book

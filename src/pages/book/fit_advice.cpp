#include "pages/book/fit_advice.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "graphics/draw/grid.hpp"
#include "graphics/edition/paper.hpp"
#include "pages/book/grid_plan.hpp"
#include "pages/book/page_limits.hpp"

namespace cagepress::pages::book {
namespace {

// Those that the printer offers and that are larger than the recipe's, smallest first.
std::vector<Extent> larger_papers(const recipe::Recipe& recipe) {
  std::vector<Extent> papers;
  for (const edition::Paper& paper : edition::named_papers()) papers.push_back(paper.size);
  for (const edition::Trim& trim : recipe.edition.printer.trims) papers.push_back(trim.size);
  const auto area = [](Extent paper) { return paper.width.pt * paper.height.pt; };
  const bool upright = recipe.paper.height > recipe.paper.width;
  std::erase_if(papers, [&](Extent paper) {
    return area(paper) <= area(recipe.paper) || !recipe.edition.printer.offers(paper) ||
           (upright && paper.width >= paper.height);
  });
  std::ranges::stable_sort(papers, {}, area);
  return papers;
}

class Adviser {
 public:
  Adviser(const recipe::Recipe& recipe, std::span<const Tiles> tiles, std::span<const Tiles> worst, int pages)
      : recipe_(recipe),
        tiles_(tiles),
        worst_(worst),
        edition_(sized_for(recipe.edition, recipe.paper)),
        puzzles_(static_cast<int>(all_tiles(tiles).size())),
        layout_(tightest_layout(pages)),
        pages_(pages) {}

  std::vector<Diagnostic> diagnose() const {
    const std::vector<std::string> general = settings_for_whole_book();
    std::vector<Diagnostic> found;
    const auto add = [&](const Diagnostic& next) {
      const auto same = [&](const Diagnostic& other) { return to_string(other) == to_string(next); };
      if (std::none_of(found.begin(), found.end(), same)) found.push_back(next);
    };
    for (std::size_t index = 0; index < tiles_.size() && holds_text(layout_, edition_); ++index) {
      const recipe::Chapter& chapter = recipe_.book().chapters[index];
      if (fits_in(layout_, chapter, chapter.per_page, tiles_[index])) continue;
      add(fits_in(layout_, chapter, 1, tiles_[index]) ? crowded(index, general) : too_large(index, general));
    }
    if (const std::optional<Diagnostic> answers = found.empty() ? crowded_answers(general) : std::nullopt)
      add(*answers);
    if (found.empty()) {
      const bool margins = recipe_.places.contains("margins") && !recipe_.book().margins.narrow;
      found.push_back({fmt::format("{} is too small for a book{}{}", paper(), in_large_print(),
                                   margins ? " with these margins" : ""),
                       advice(general), recipe_.place_of(margins ? "margins" : "paper")});
    }
    return found;
  }

 private:
  std::string paper() const { return edition::paper_name(recipe_.paper) + " paper"; }
  const char* in_large_print() const { return edition_.large_print ? " in large print" : ""; }

  static std::string advice(const std::vector<std::string>& settings) {
    return settings.empty() ? "choose a larger `paper` or a smaller `size`" : "try " + listed(settings);
  }

  PageLayout tightest_layout(int pages) const {
    recipe::Margins margins = recipe_.book().margins;
    margins.narrow = true;
    return bound_layout(edition_, recipe_.paper, pages, margins);
  }

  bool fits_in(const PageLayout& layout, const recipe::Chapter& chapter, std::optional<int> per_page,
               std::span<const Tile> tiles) const {
    return puzzle_tables(recipe_, chapter, per_page, tiles, puzzles_, edition_, layout.body()).has_value();
  }

  // Fewer to a page make more pages, and so perhaps a wider gutter.
  bool would_fit(const recipe::Chapter& chapter, std::optional<int> per_page, std::span<const Tile> tiles) const {
    const int sheets = (puzzles_ / per_page.value_or(1) + 1) * (recipe_.solutions == recipe::Solutions::next ? 2 : 1);
    const int pages = std::max(pages_, sheets + puzzles_ / 4 + guess_text_pages(recipe_, tiles_));
    return fits_in(tightest_layout(pages), chapter, per_page, tiles);
  }

  std::vector<std::string> settings_for_whole_book() const {
    std::vector<std::string> settings;
    const int other_pages = guess_text_pages(recipe_, tiles_);
    recipe::Recipe changed = recipe_;
    std::get<recipe::Book>(changed.product).margins = {.narrow = true};
    if (recipe_.places.contains("margins") && settled_plan(changed, worst_, edition_, other_pages))
      settings.emplace_back("`margins: narrow`");
    changed = recipe_;
    for (const Extent size : larger_papers(recipe_)) {
      changed.paper = size;
      if (!settled_plan(changed, worst_, sized_for(recipe_.edition, size), other_pages)) continue;
      settings.push_back(fmt::format("`paper: {}`", edition::paper_name(size)));
      break;
    }
    if (!edition_.large_print) return settings;
    edition::Edition ordinary = recipe_.edition;
    ordinary.large_print = false;
    std::vector<Tiles> smaller(worst_.begin(), worst_.end());
    for (Tiles& chapter : smaller) {
      for (Tile& tile : chapter) tile = tile_for(*tile.puzzle, tile.level, ordinary);
      even_out(chapter);
    }
    if (settled_plan(recipe_, smaller, sized_for(ordinary, recipe_.paper), other_pages))
      settings.emplace_back("`large-print: no`");
    return settings;
  }

  Diagnostic crowded(std::size_t index, std::vector<std::string> settings) const {
    const recipe::Chapter& chapter = recipe_.book().chapters[index];
    const int asked = chapter.per_page.value_or(1);
    int most = asked - 1;
    while (most > 1 && !would_fit(chapter, most, worst_[index])) --most;
    settings.insert(settings.begin(), fmt::format("`per-page: {}`", std::max(most, 1)));
    const Tile& tile = hungriest(tiles_[index]);
    return {fmt::format("{} puzzles do not fit on a page of {}: {}", asked, paper(), need_of(tile)), advice(settings),
            chapter.per_page_place};
  }

  // Nothing unless fewer answers to a page would do.
  std::optional<Diagnostic> crowded_answers(std::vector<std::string> settings) const {
    const int asked = recipe_.book().solutions_per_page.value_or(1);
    recipe::Recipe changed = recipe_;
    const auto fits = [&](int per_page) {
      std::get<recipe::Book>(changed.product).solutions_per_page = per_page;
      return settled_plan(changed, tiles_, edition_, guess_text_pages(recipe_, tiles_)).has_value();
    };
    int most = asked - 1;
    while (most > 0 && !fits(most)) --most;
    if (most == 0) return std::nullopt;
    settings.insert(settings.begin(), fmt::format("`solutions-per-page: {}`", most));
    return Diagnostic{fmt::format("{} solutions do not fit on a page of {}{}: their digits would be under {:g}pt",
                                  asked, paper(), in_large_print(), edition_.smallest_type().pt),
                      advice(settings), recipe_.place_of("solutions-per-page")};
  }

  Diagnostic too_large(std::size_t index, std::vector<std::string> settings) const {
    const recipe::Chapter& chapter = recipe_.book().chapters[index];
    const Tile& tile = hungriest(tiles_[index]);
    const Kind kind = tile.puzzle->kind;
    const std::vector<int> sides = chapter.guests.empty() ? sides_of(kind) : std::vector<int>{};
    for (auto side = sides.rbegin(); side != sides.rend(); ++side) {
      const Puzzle smaller = stand_in(kind, *side, *side, Clues::widest);
      const Tiles lone{tile_for(smaller, tile.level, edition_)};
      if (*side >= std::max(tile.puzzle->rows, tile.puzzle->cols) || !would_fit(chapter, chapter.per_page, lone))
        continue;
      const std::vector<Level> levels = levels_within_reach(kind, {*side, *side});
      const bool same_levels = levels.back() >= tiles_[index].back().level;
      settings.push_back(fmt::format("`size: {}`{}", *side,
                                     same_levels ? "" : fmt::format(" with `level: {}`", id_of(kind, levels.back()))));
      break;
    }
    return {fmt::format("{} is too small{}: {}", paper(), in_large_print(), need_of(tile)), advice(settings),
            recipe_.places.contains("paper") ? recipe_.place_of("paper") : chapter.place};
  }

  Extent least_grid(const Tile& tile) const { return graphics::grid_extent(*tile.puzzle, tile.least_cell, edition_); }

  const Tile& hungriest(const Tiles& tiles) const {
    const auto share = [&](const Tile& tile) {
      const Extent grid = least_grid(tile);
      return std::max(grid.width / layout_.body().width, grid.height / layout_.body().height);
    };
    return *std::ranges::max_element(tiles, {}, share);
  }

  std::string need_of(const Tile& tile) const {
    const Extent grid = least_grid(tile);
    return fmt::format(
        "a {}×{} {} needs {:.0f} × {:.0f} mm and a caption to keep its type at {:g}pt, and the page has {:.0f} × "
        "{:.0f} mm",
        tile.puzzle->cols, tile.puzzle->rows, id_of(tile.puzzle->kind), grid.width.millimetres(),
        grid.height.millimetres(), edition_.smallest_type().pt, layout_.body().width.millimetres(),
        layout_.body().height.millimetres());
  }

  const recipe::Recipe& recipe_;
  std::span<const Tiles> tiles_;
  std::span<const Tiles> worst_;
  edition::Edition edition_;
  int puzzles_;
  PageLayout layout_;
  int pages_;
};

}  // namespace

std::vector<Diagnostic> fit_advice(const recipe::Recipe& recipe, std::span<const Tiles> tiles,
                                   std::span<const Tiles> worst, int pages) {
  return Adviser(recipe, tiles, worst, pages).diagnose();
}

}  // namespace cagepress::pages::book

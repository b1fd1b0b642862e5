#include "pages/book/fit_advice.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "graphics/draw/grid.hpp"
#include "graphics/edition/paper.hpp"
#include "pages/book/grid_plan.hpp"
#include "pages/layout/cells.hpp"

namespace cagepress::pages::book {
namespace {

class Adviser {
 public:
  Adviser(const recipe::Recipe& recipe, std::span<const Tiles> tiles, int pages)
      : recipe_(recipe),
        tiles_(tiles),
        edition_(sized_for(recipe.edition, recipe.paper)),
        puzzles_(static_cast<int>(all_tiles(tiles).size())),
        layout_(tightest_layout(pages)),
        pages_(pages) {}

  Misfit diagnose() const {
    std::vector<Diagnostic> found;
    std::vector<Ladder> ladders = with_more_room(recipe_);
    for (std::size_t index = 0; index < tiles_.size() && holds_text(layout_, edition_); ++index) {
      const recipe::Chapter& chapter = recipe_.book().chapters[index];
      if (fits(index, chapter.per_page)) continue;
      const bool fits_alone = fits(index, 1);
      if (found.empty() && fits_alone) ladders.insert(ladders.begin(), fewer_on_a_page(index));
      if (found.empty() && !fits_alone) ladders.push_back(smaller_grids(index));
      const Diagnostic next = fits_alone ? crowded(index) : too_large(index);
      const auto same = [&](const Diagnostic& other) { return to_string(other) == to_string(next); };
      if (std::ranges::none_of(found, same)) found.push_back(next);
    }
    if (Ladder fewer = found.empty() ? fewer_answers_on_a_page() : Ladder{}; !fewer.rungs.empty()) {
      found.push_back(crowded_answers());
      ladders.insert(ladders.begin(), std::move(fewer));
    }
    if (found.empty()) {
      const bool margins = recipe_.places.contains("margins") && !recipe_.book().margins.narrow;
      found.push_back({fmt::format("{} is too small for a book{}{}", paper(), in_large_print(),
                                   margins ? " with these margins" : ""),
                       "", recipe_.place_of(margins ? "margins" : "paper")});
    }
    return {{Failure::unmet, std::move(found)}, std::move(ladders)};
  }

 private:
  std::string paper() const { return edition::paper_name(recipe_.paper) + " paper"; }
  const char* in_large_print() const { return edition_.large_print ? " in large print" : ""; }

  std::string in_chapter(std::size_t index) const {
    return recipe_.places.contains("chapters") ? fmt::format(" in chapter {}", index + 1) : "";
  }

  PageLayout tightest_layout(int pages) const {
    recipe::Margins margins = recipe_.book().margins;
    margins.narrow = true;
    return bound_layout(edition_, recipe_.paper, pages, margins);
  }

  bool fits(std::size_t index, std::optional<int> per_page) const {
    return puzzle_tables(recipe_, recipe_.book().chapters[index], per_page, tiles_[index], puzzles_, edition_,
                         layout_.body())
        .has_value();
  }

  bool leaves_room_to_write(std::size_t index, int per_page) const {
    const Tile& tile = hungriest(tiles_[index]);
    const auto pages = puzzle_tables(recipe_, recipe_.book().chapters[index], per_page, Tiles(per_page, tile), puzzles_,
                                     edition_, layout_.body());
    return pages && pages->front().cells.front() >= writing_cell(*tile.puzzle, Writing::tight, edition_);
  }

  // For every chapter that takes its `per-page` from the same line, unless this one's giants are the trouble.
  Ladder fewer_on_a_page(std::size_t index) const {
    const recipe::Chapter& chapter = recipe_.book().chapters[index];
    const bool alone = graphics::is_giant(*hungriest(tiles_[index]).puzzle);
    const bool for_all = !alone && same_place(chapter.per_page_place, recipe_.place_of("per-page"));
    const std::string where = for_all ? "" : in_chapter(index);
    Ladder ladder{"per-page" + where};
    for (int count = chapter.per_page.value_or(1) - 1; count > 0; --count) {
      if (!fits(index, count) || (alone && count > 1 && !leaves_room_to_write(index, count))) continue;
      const auto apply = [=, place = chapter.per_page_place](Draft& draft) {
        std::vector<recipe::Chapter>& chapters = std::get<recipe::Book>(draft.recipe.product).chapters;
        chapters[index].per_page = count;
        for (recipe::Chapter& each : chapters) {
          if (!alone && same_place(each.per_page_place, place)) each.per_page = count;
        }
      };
      ladder.rungs.push_back({fmt::format("`per-page: {}`{}", count, where), apply});
    }
    return ladder;
  }

  // Empty unless fewer answers to a page would do.
  Ladder fewer_answers_on_a_page() const {
    Ladder ladder{"solutions-per-page"};
    for (int count = recipe_.book().solutions_per_page.value_or(1) - 1; count > 0; --count) {
      const auto apply = [count](Draft& draft) {
        std::get<recipe::Book>(draft.recipe.product).solutions_per_page = count;
      };
      Draft draft{recipe_};
      apply(draft);
      if (plan_grids(draft.recipe, tiles_, edition_, pages_))
        ladder.rungs.push_back({fmt::format("`solutions-per-page: {}`", count), apply});
    }
    return ladder;
  }

  Diagnostic crowded_answers() const {
    return {fmt::format("{} answers do not fit on a page of {}{}: their digits would be under {:g}pt",
                        recipe_.book().solutions_per_page.value_or(1), paper(), in_large_print(),
                        edition_.smallest_type().pt),
            "", recipe_.place_of("solutions-per-page")};
  }

  Ladder smaller_grids(std::size_t index) const {
    const Puzzle& puzzle = *hungriest(tiles_[index]).puzzle;
    const auto requests_of = [index](recipe::Recipe& recipe) {
      std::vector<Request*> requests;
      for (Request& one : std::get<recipe::Book>(recipe.product).chapters[index].requests) requests.push_back(&one);
      return requests;
    };
    return smaller_sizes(family_of(puzzle), std::max(puzzle.rows, puzzle.cols), recipe_, requests_of,
                         in_chapter(index));
  }

  Diagnostic crowded(std::size_t index) const {
    const recipe::Chapter& chapter = recipe_.book().chapters[index];
    return {fmt::format("{} puzzles do not fit on a page of {}: {}", chapter.per_page.value_or(1), paper(),
                        need_of(hungriest(tiles_[index]))),
            "", chapter.per_page_place};
  }

  Diagnostic too_large(std::size_t index) const {
    const recipe::Chapter& chapter = recipe_.book().chapters[index];
    return {fmt::format("{} is too small{}: {}", paper(), in_large_print(), need_of(hungriest(tiles_[index]))),
            chapter.guests.empty() ? "" : fmt::format("take that puzzle out of {}", chapter.guest_file),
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
    return fmt::format("{} needs {:.0f} × {:.0f} mm and a caption {}, and the page has {:.0f} × {:.0f} mm",
                       grid_in_words(*tile.puzzle), grid.width.millimetres(), grid.height.millimetres(),
                       is_limited_by_writing(*tile.puzzle, edition_)
                           ? "to leave room to write"
                           : fmt::format("to keep its type at {:g}pt", edition_.smallest_type().pt),
                       layout_.body().width.millimetres(), layout_.body().height.millimetres());
  }

  const recipe::Recipe& recipe_;
  std::span<const Tiles> tiles_;
  edition::Edition edition_;
  int puzzles_;
  PageLayout layout_;
  int pages_;
};

}  // namespace

Misfit fit_advice(const recipe::Recipe& recipe, std::span<const Tiles> tiles, int pages) {
  return Adviser(recipe, tiles, pages).diagnose();
}

}  // namespace cagepress::pages::book

#include <fmt/format.h>

#include <map>
#include <tuple>

#include "base/text.hpp"
#include "pages/book/fit_advice.hpp"
#include "pages/book/grid_plan.hpp"
#include "pages/book/page_limits.hpp"
#include "pages/book/planner.hpp"
#include "pages/layout/typeset.hpp"

namespace cagepress::pages::book {
namespace {

constexpr int longest_title = 300;

// Tiles for puzzles that are still to be made. They point into this.
class StandIns {
 public:
  StandIns(const recipe::Recipe& recipe, const edition::Edition& edition, Clues clues) {
    for (const recipe::Chapter& chapter : recipe.book().chapters) {
      Tiles& row = tiles_.emplace_back();
      for (const recipe::Guest& guest : chapter.guests) row.push_back(tile_for(guest.puzzle, Level::easy, edition));
      for (const Request& request : chapter.requests) {
        const auto [found, fresh] = shapes_.try_emplace({request.kind, request.rows, request.cols});
        auto& [puzzle, tile] = found->second;
        if (fresh) {
          puzzle = stand_in(request.kind, request.rows, request.cols, clues);
          tile = tile_for(puzzle, request.level, edition);
        }
        row.push_back(tile);
        row.back().level = request.level;
      }
      even_out(row);
    }
  }
  StandIns(const StandIns&) = delete;
  StandIns& operator=(const StandIns&) = delete;

  std::span<const Tiles> tiles() const { return tiles_; }

 private:
  std::map<std::tuple<Kind, int, int>, std::pair<Puzzle, Tile>> shapes_;
  std::vector<Tiles> tiles_;
};

// Hints of three paragraphs, on small paper.
int guess_hint_pages(const recipe::Recipe& recipe, std::span<const Tiles> tiles) {
  int hinted = 0;
  for (std::size_t chapter = 0; chapter < tiles.size(); ++chapter) {
    if (recipe.book().chapters[chapter].hints) hinted += static_cast<int>(tiles[chapter].size());
  }
  return recipe.edition.large_print ? hinted * 2 : hinted * 2 / 3;
}

}  // namespace

void require_printable(const recipe::Recipe& recipe) {
  using edition::Type;
  std::vector<Diagnostic> found;
  const auto check = [&](const std::string& text, Type type, const Place& place) {
    try {
      blaming(place, [&] { return frame::lines(text, recipe.edition.style(type), inches(6)); });
    } catch (const Error& error) {
      found.push_back(error.diagnostics().front());
    }
  };
  const auto check_title = [&](const std::string& text, Type type, const Place& place) {
    const int characters = characters_in(text);
    if (characters <= longest_title) return check(text, type, place);
    found.push_back({fmt::format("a title or name of {} characters is past the limit of {}", characters, longest_title),
                     "shorten it; longer text belongs in `introduction` or a chapter's `text`", place});
  };
  const auto check_prose = [&](const recipe::Prose& prose) {
    const std::size_t before = found.size();
    for (const std::string& text : prose.paragraphs) {
      if (found.size() == before) check(text, Type::body, prose.place);
    }
  };
  check_title(recipe.title, Type::title, recipe.place_of("title"));
  check_title(recipe.subtitle, Type::subtitle, recipe.place_of("subtitle"));
  check_title(recipe.author, Type::subheading, recipe.place_of("author"));
  check_title(recipe.book().publisher, Type::caption, recipe.place_of("publisher"));
  check_prose(recipe.book().copyright);
  for (const auto& [key, own] :
       {std::pair("dedication", &recipe.book().dedication), std::pair("introduction", &recipe.book().introduction),
        std::pair("closing", &recipe.book().closing)}) {
    if (!*own) continue;
    check_title((*own)->title, Type::chapter, recipe.place_of(key));
    check_prose((*own)->text);
  }
  if (recipe.book().cover) check_prose(recipe.book().cover->blurb);
  for (const recipe::Chapter& chapter : recipe.book().chapters) {
    check_title(chapter.title, Type::chapter, chapter.place);
    check_prose(chapter.text);
  }
  if (!found.empty()) throw Error(Failure::bad_input, std::move(found));
}

void require_fit(const recipe::Recipe& recipe) {
  const edition::Edition edition = sized_for(recipe.edition, recipe.paper);
  const StandIns best(recipe, edition, Clues::narrowest);
  const StandIns worst(recipe, edition, Clues::widest);
  const std::optional<GridPlan> plan = plan_grids(recipe, best.tiles(), edition, 1);
  if (!plan) throw Error(Failure::unmet, fit_advice(recipe, best.tiles(), worst.tiles(), 1));

  const bool worst_fit = plan_grids(recipe, worst.tiles(), edition, 1).has_value();
  require_length(recipe, worst_fit ? worst.tiles() : best.tiles(),
                 {.total = plan->pages(recipe.solutions),
                  .exact = false,
                  .fixed = guess_text_pages(recipe, best.tiles()),
                  .hints = guess_hint_pages(recipe, best.tiles())});
  require_margins(recipe, plan->pages(recipe.solutions));
}

}  // namespace cagepress::pages::book

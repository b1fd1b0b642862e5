#include "pages/worksheet/planner.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "pages/layout/loose_pages.hpp"
#include "pages/worksheet/sheet.hpp"
#include "pages/worksheet/two_up.hpp"

namespace cagepress::pages::worksheet {
namespace {

// Adds sheets that are printed and cut as one pile.
void add_pile(DocumentPlan& document, const recipe::Recipe& recipe, const recipe::Contents& contents,
              std::span<const Handout> handouts, Primers& primers) {
  std::vector<PagePlan> pages;
  std::vector<frame::Bookmark> marks;
  int week = 0;
  for (const Handout& handout : handouts) {
    const int page = static_cast<int>(pages.size());
    if (std::exchange(week, handout.week) != handout.week)
      marks.push_back({week_name(recipe.edition.language, handout), page});
    marks.push_back({handout.pupil->name.empty() ? handout.code : handout.pupil->name, page, week > 0 ? 1 : 0});
    std::ranges::move(sheet_pages(recipe, contents, handout, primers), std::back_inserter(pages));
  }
  if (recipe.worksheets().two_up) pages = two_up(recipe, std::move(pages));
  for (frame::Bookmark& mark : marks) {
    mark.page = document.page_count() + mark.page % static_cast<int>(pages.size());
    document.bookmarks.push_back(std::move(mark));
  }
  std::ranges::move(pages, std::back_inserter(document.pages));
}

}  // namespace

Plan plan_worksheets(const recipe::Recipe& recipe, const recipe::Contents& contents) {
  using recipe::Solutions;
  const std::string key_name = recipe.edition.language.say("sheets.worksheet.key");
  Plan plan{recipe.edition,
            {{.trim = recipe.paper, .title = recipe::title_of(recipe, contents.puzzles), .author = recipe.author}}};
  if (recipe.solutions == Solutions::separate) add_answers_document(plan).title += ", " + key_name;

  DocumentPlan& sheets = plan.documents.front();
  sheets.trim = page_size(recipe);
  const std::vector<Handout> handouts = handouts_of(recipe, contents.puzzles);
  Primers primers(recipe, contents);
  // A week can be printed on its own, unless that would leave half of every page blank.
  const bool alone = recipe.worksheets().pupils.size() == 1;
  for (const std::span<const Handout> pile : alone ? std::vector{std::span(handouts)} : by_week(handouts))
    add_pile(sheets, recipe, contents, pile, primers);
  if (recipe.solutions == Solutions::back) sheets.bookmarks.push_back({key_name, sheets.page_count()});
  if (recipe.solutions == Solutions::back || recipe.solutions == Solutions::separate) {
    DocumentPlan& key = plan.documents.back();
    std::ranges::move(key_pages(recipe, contents, handouts, key.trim), std::back_inserter(key.pages));
  }
  locate(plan, contents);
  return plan;
}

}  // namespace cagepress::pages::worksheet

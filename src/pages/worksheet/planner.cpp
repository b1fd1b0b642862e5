#include "pages/worksheet/planner.hpp"

#include <algorithm>
#include <iterator>

#include "pages/layout/loose_pages.hpp"
#include "pages/worksheet/sheet.hpp"

namespace cagepress::pages::worksheet {

Plan plan_worksheets(const recipe::Recipe& recipe, const recipe::Contents& contents) {
  using recipe::Solutions;
  const std::string key_name = recipe.edition.language.say("sheets.worksheet.key");
  Plan plan{recipe.edition,
            {{.trim = recipe.paper, .title = recipe::title_of(recipe, contents.puzzles), .author = recipe.author}}};
  if (recipe.solutions == Solutions::separate) add_answers_document(plan).title += ", " + key_name;

  DocumentPlan& sheets = plan.documents.front();
  const std::vector<Handout> handouts = handouts_of(recipe, contents.puzzles);
  for (const Handout& handout : handouts) {
    sheets.bookmarks.push_back({handout.pupil->name.empty() ? handout.code : handout.pupil->name, sheets.page_count()});
    std::ranges::move(sheet_pages(recipe, contents, handout), std::back_inserter(sheets.pages));
  }
  if (recipe.solutions == Solutions::back) sheets.bookmarks.push_back({key_name, sheets.page_count()});
  if (recipe.solutions == Solutions::back || recipe.solutions == Solutions::separate) {
    std::ranges::move(key_pages(recipe, contents, handouts), std::back_inserter(plan.documents.back().pages));
  }
  locate(plan, contents);
  return plan;
}

}  // namespace cagepress::pages::worksheet

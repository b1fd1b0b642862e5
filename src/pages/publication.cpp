#include "pages/publication.hpp"

#include "pages/book/planner.hpp"
#include "pages/column/planner.hpp"
#include "pages/printable.hpp"
#include "pages/worksheet/planner.hpp"

namespace cagepress::pages {

Plan plan(const recipe::Recipe& recipe, const recipe::Contents& contents) {
  require_printable(recipe);
  if (recipe.use() == recipe::Use::column) return column::plan_column(recipe, contents);
  if (recipe.use() == recipe::Use::worksheets) return worksheet::plan_worksheets(recipe, contents);
  return book::plan_book(recipe, contents);
}

void check_before_filling(const recipe::Recipe& recipe) {
  require_printable(recipe);
  if (recipe.use() == recipe::Use::book) book::require_fit(recipe);
}

}  // namespace cagepress::pages

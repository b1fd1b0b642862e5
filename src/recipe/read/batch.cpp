#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "recipe/read/reading.hpp"
#include "recipe/read/recipe.hpp"

namespace cagepress::recipe {

void keep_batch(Recipe& recipe, const std::string& dates) {
  const Place place{"--only"};
  if (recipe.use() != Use::column) {
    throw Error(Failure::bad_input, "this chooses some dates of a column, and the recipe is not one",
                "build without it", place);
  }
  yaml::Mistakes mistakes;
  auto& column = std::get<Column>(recipe.product);
  column.batch = read_date_ranges(yaml::outside_value("--only", dates, place), mistakes);
  mistakes.finish();
  const std::string run = fmt::format("{} to {}", column.issues.front().date.iso(), column.issues.back().date.iso());
  for (Issue& issue : std::exchange(column.issues, {}))
    (column.writes(issue.date) ? column.issues : column.others).push_back(std::move(issue));
  if (column.issues.empty()) {
    throw Error(Failure::bad_input, fmt::format("the recipe has no issue in {}", yaml::cited(dates)),
                fmt::format("its issues run from {}; for others, change `dates`", run), place);
  }
}

}  // namespace cagepress::recipe

#pragma once

#include "pages/layout/plan.hpp"

namespace cagepress::pages::column {

/// `pages::plan`, for a column.
Plan plan_column(const recipe::Recipe& recipe, const recipe::Contents& contents);

}  // namespace cagepress::pages::column

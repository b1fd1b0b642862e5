#pragma once

#include "pages/layout/plan.hpp"

namespace cagepress::pages::worksheet {

/// `pages::plan`, for worksheets.
Plan plan_worksheets(const recipe::Recipe& recipe, const recipe::Contents& contents);

}  // namespace cagepress::pages::worksheet

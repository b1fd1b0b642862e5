#pragma once

#include "pages/layout/plan.hpp"

namespace cagepress::pages::book {

/// `pages::plan`, for a book.
Plan plan_book(const recipe::Recipe& recipe, const recipe::Contents& contents);

}  // namespace cagepress::pages::book

#pragma once

#include "app/api/press.hpp"
#include "recipe/fill/fill.hpp"

namespace cagepress::api {

/// Fills a book that has `pages`. The result's recipe has the counts that were chosen, and it has no plan yet.
/// The lock's counts stand while the budget is the same and they still fill it. Throws if no counts do.
Stages fill_pages(World& world, const recipe::Recipe& recipe, recipe::Filler& filler, recipe::FillOptions options);

}  // namespace cagepress::api

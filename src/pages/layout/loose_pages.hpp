#pragma once

#include <span>
#include <vector>

#include "pages/layout/packer.hpp"
#include "pages/layout/plan.hpp"

/// What the unbound documents share: worksheets, their key, and a column's proof.
namespace cagepress::pages {

/// Adds the pages on which `pack` put these groups.
void add_packed(std::vector<PagePlan>& pages, std::vector<Group> groups, std::span<const GridSpot> spots,
                const Furniture& furniture);

/// Numbers pages as "2 of 5".
void number_loose_pages(std::span<PagePlan> pages);

/// Adds the document for `solutions: separate`, as a copy of the main one while that has no pages.
DocumentPlan& add_answers_document(Plan& plan);

/// Reads the plan's locations off its pages. Pupils who share a sheet share its place in the key.
void locate(Plan& plan, const recipe::Contents& contents);

}  // namespace cagepress::pages

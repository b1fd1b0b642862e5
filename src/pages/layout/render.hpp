#pragma once

#include <memory>

#include "pages/layout/plan.hpp"

namespace cagepress::pages {

/// Page `index`, from 0, of one of a plan's documents. Pages may be drawn in any order, and from any thread.
frame::Frame render(const Plan& plan, const recipe::Contents& contents, const DocumentPlan& document, int index);

/// One of the plan's documents as the writers take it, with pages that are rendered on demand.
frame::Document document_of(std::shared_ptr<const Plan> plan, std::shared_ptr<const recipe::Contents> contents,
                            const DocumentPlan& document);

}  // namespace cagepress::pages

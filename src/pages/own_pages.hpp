#pragma once

#include "pages/layout/plan.hpp"

namespace cagepress::pages {

/// Holds the user's full-page pictures and PDF pages to the gutter, now that each has its side and the book its length.
/// Pictures, and pages of another size, make way. Throws Error for a page of the book's own size that has ink there.
void settle_own_pages(Plan& plan);

}  // namespace cagepress::pages

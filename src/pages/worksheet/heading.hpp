#pragma once

#include "graphics/frame/frame.hpp"
#include "pages/worksheet/handout.hpp"

namespace cagepress::pages::worksheet {

/// The top of a pupil's page: the title and code, the name and date fields, and the rules. On a page of answers it
/// has the same height.
frame::Frame sheet_heading(const recipe::Recipe& recipe, const Handout& handout, Length width, bool answers);

}  // namespace cagepress::pages::worksheet

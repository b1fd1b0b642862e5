#pragma once

#include "app/api/editing/recipe_blame.hpp"

namespace cagepress::api::editing {

/// The remedies of a `Mistake`: the edits for each way out in the hint that can be followed to the letter.
Json remedies_for(const Diagnostic& diagnostic, const Blame& blame, const yaml::Editor& editor,
                  const yaml::Node& values);

}  // namespace cagepress::api::editing

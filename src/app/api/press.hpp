#pragma once

#include <functional>
#include <string>

#include "base/files/output_folder.hpp"
#include "cagepress/cagepress.hpp"
#include "pages/publication.hpp"
#include "recipe/lock/slots.hpp"
#include "recipe/recipe.hpp"

namespace cagepress::api {

using StageProgress = decltype(BuildOptions::progress);

/// What the read-back found in the main document and the answers, and in how many issue files it looked.
struct Proof {
  int puzzles_read = 0;
  int answers_read = 0;
  int issue_files = 0;
  Length smallest_type{};
  Length thinnest_line{};
};

/// Adds every printed file of a publication to `folder`. Each document is made as a PDF and read back even if only
/// other formats are wanted, so no page goes out unchecked. `progress` must not be empty.
Proof press(const recipe::Recipe& recipe, const recipe::Slots& slots, const pages::Publication& publication,
            files::OutputFolder& folder, const StageProgress& progress);

}  // namespace cagepress::api

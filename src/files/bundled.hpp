#pragma once

#include <filesystem>

namespace cagepress::files {

/// The folder that holds `fonts/` and `templates/`: $CAGEPRESS_DATA, or else `share/cagepress` beside or above the
/// program or library. A build folder has one too, so no path is compiled in. Throws Error if there is none.
const std::filesystem::path& bundled();

}  // namespace cagepress::files

#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "cagepress/error.hpp"

namespace cagepress::web {

/// A warning, if players of the web edition at `path` would not find all their progress in `page`, which is to replace
/// it. The page itself follows most edits; templates/player/inherit.js says how. Nothing if there is no edition there.
std::optional<Diagnostic> lost_progress(const std::filesystem::path& path, std::string_view page);

}  // namespace cagepress::web

#pragma once

#include <filesystem>
#include <functional>
#include <vector>

namespace cagepress::cli {

/// Calls `build` now, and again whenever `recipe` or a file that `build` named is saved, until the program is stopped.
/// Whatever `build` throws is reported and survived.
[[noreturn]] void watch(const std::filesystem::path& recipe,
                        const std::function<void(std::vector<std::filesystem::path>& named)>& build);

}  // namespace cagepress::cli

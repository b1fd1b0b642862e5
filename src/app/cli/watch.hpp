#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "base/files/world.hpp"

namespace cagepress::cli {

/// Calls `build` now, and again whenever `recipe` or a file that `build` named is saved, until the program is stopped.
/// Whatever `build` throws is reported and survived.
[[noreturn]] void watch(World& world, const std::function<void()>& build);

}  // namespace cagepress::cli

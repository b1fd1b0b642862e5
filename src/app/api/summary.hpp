#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "app/api/press.hpp"

namespace cagepress::api {

/// The closing lines of a build. `publication` is null if nothing was printed.
std::string build_summary(const recipe::Recipe& recipe, std::span<const Numbered> puzzles,
                          const pages::Publication* publication, const Proof& proof,
                          std::span<const std::filesystem::path> written, const std::filesystem::path& output);

}  // namespace cagepress::api

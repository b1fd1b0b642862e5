#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "app/api/press.hpp"

namespace cagepress::api {

/// The closing lines of a build.
std::string build_summary(const Stages& stages, const Proof& proof, std::span<const std::filesystem::path> written,
                          const std::filesystem::path& output);

}  // namespace cagepress::api

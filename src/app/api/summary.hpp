#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "app/api/press.hpp"

/// What a build says about itself.
namespace cagepress::api {

/// The closing lines of a build.
std::string build_summary(const Stages& stages, const Proof& proof, std::span<const std::filesystem::path> read,
                          std::span<const std::filesystem::path> written, const std::filesystem::path& output);

/// NAME.puzzles.jsonl. `locations` is empty if nothing was printed.
std::string puzzle_list(const recipe::Recipe& recipe, std::span<const Numbered> puzzles,
                        std::span<const pages::Location> locations);

}  // namespace cagepress::api

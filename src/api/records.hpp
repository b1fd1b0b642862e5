#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "api/press.hpp"

/// What a build says about itself.
namespace cagepress::api {

/// NAME.puzzles.jsonl. `locations` is empty if nothing was printed.
std::string puzzle_list(const recipe::Recipe& recipe, std::span<const selection::Numbered> puzzles,
                        std::span<const compose::Location> locations);

/// The closing lines of a build. `publication` is null if nothing was printed.
std::string build_summary(const recipe::Recipe& recipe, std::span<const selection::Numbered> puzzles,
                          const compose::Publication* publication, const Proof& proof,
                          std::span<const std::filesystem::path> written, const std::filesystem::path& output);

}  // namespace cagepress::api

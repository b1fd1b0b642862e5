#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "app/api/tasks.hpp"

namespace cagepress::api {

/// Options as they were typed, by the names that the command line gives them. A flag's value is empty, or a yes or no.
/// The functions that read them throw Error for a value that they refuse.
using Options = std::map<std::string, std::string>;

PictureOptions picture_options_of(const Options& options);

/// Those given that only a picture has.
std::vector<std::string> shaping_options_of(const Options& options);

/// All of `generate` but its file and its threads.
GenerateTask generate_task_of(const std::string& kind, const Options& options);

/// Throws Error unless each is an option of one picture from `generate`.
void require_picture_options(const Options& options);

/// For the command line's `generate`, which has no recipe: a hint's `size: 9` becomes `--size 9`.
std::vector<Diagnostic> with_options_in_hints(std::span<const Diagnostic> diagnostics);

}  // namespace cagepress::api

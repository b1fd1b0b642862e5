#pragma once

#include <filesystem>
#include <string_view>

#include "graphics/artwork/picture.hpp"
#include "recipe/read/reading.hpp"

namespace cagepress::recipe {

/// Adds the CommonMark `text` of the file at `path` to `prose`. It has tables too. Front matter, comments and HTML tags
/// are left out. Pictures are read as `wanted`, from the file's folder. Throws Error if it is past a limit.
void add_markdown(Reading& reading, std::string_view text, const std::filesystem::path& path,
                  const artwork::Wanted& wanted, Prose& prose);

}  // namespace cagepress::recipe

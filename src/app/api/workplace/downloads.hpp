#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "app/api/workplace/folder.hpp"

/// A build's files, for someone to take away. Both throw Error if one has gone from the folder.
namespace cagepress::api {

std::string built_file(const Folder& folder, const std::filesystem::path& file);

/// A ZIP, which names them as the output folder does.
std::string built_zip(const Folder& folder, const std::vector<std::filesystem::path>& files);

}  // namespace cagepress::api

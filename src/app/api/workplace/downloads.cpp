#include "app/api/workplace/downloads.hpp"

#include <limits>

#include "base/zip/zip.hpp"
#include "cagepress/cagepress.hpp"

namespace cagepress::api {

std::string built_file(const Folder& folder, const std::filesystem::path& file) {
  std::optional<std::string> bytes = folder.read(file.string(), std::numeric_limits<std::int64_t>::max(), "file");
  if (!bytes) throw Error(Failure::bad_input, file.string() + " has gone", "make the files again");
  return std::move(*bytes);
}

std::string built_zip(const Folder& folder, const std::vector<std::filesystem::path>& files) {
  for (const std::filesystem::path& file : files) folder.inside(file.string());
  return zips::packed(BuildOptions().output, files);
}

}  // namespace cagepress::api

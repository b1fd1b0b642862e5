#include "files/bundled.hpp"

#include <cstdlib>
#include <string>

#include "cagepress/error.hpp"
#include "files/system.hpp"

namespace cagepress::files {
namespace {

namespace fs = std::filesystem;

fs::path find_bundled() {
  std::error_code ignored;
  if (const char* chosen = std::getenv("CAGEPRESS_DATA"); chosen != nullptr && *chosen != '\0') {
    if (fs::is_directory(fs::path(chosen) / "templates", ignored)) return chosen;
    throw Error(Failure::bad_input, std::string("CAGEPRESS_DATA names ") + chosen + ", which has no templates folder");
  }
  fs::path folder = fs::canonical(own_file(), ignored);
  for (int up = 0; up < 4; ++up) {
    folder = folder.parent_path();
    if (fs::is_directory(folder / "share/cagepress/templates", ignored)) return folder / "share/cagepress";
  }
  throw Error(Failure::bad_input, "cannot find the bundled fonts and templates",
              "install cagepress again, or set CAGEPRESS_DATA to the folder that holds fonts/ and templates/");
}

}  // namespace

const fs::path& bundled() {
  static const fs::path folder = find_bundled();
  return folder;
}

}  // namespace cagepress::files

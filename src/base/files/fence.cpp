#include "base/files/fence.hpp"

#include <algorithm>
#include <optional>

#include "cagepress/error.hpp"

namespace cagepress::files {
namespace {

namespace fs = std::filesystem;

// `weakly_canonical` will not do: it passes over a broken link, and cancels a missing folder against the `..` after it.
std::optional<fs::path> destination_of(const fs::path& path) {
  if (path.string().find('\0') != std::string::npos) return std::nullopt;
  std::error_code fault;
  fs::path present = fs::absolute(path, fault);
  fs::path rest;
  for (; present.has_relative_path() && !fs::exists(fs::symlink_status(present, fault));
       present = present.parent_path()) {
    if (present.filename() == "..") return std::nullopt;
    rest = present.filename() / rest;
  }
  const fs::path real = fs::canonical(present, fault);
  return fault ? std::nullopt : std::optional(real / rest);
}

}  // namespace

Fence::Fence(const fs::path& folder) : real_(fs::canonical(folder)) {}

bool Fence::holds(const fs::path& path) const {
  const std::optional<fs::path> real = destination_of(path);
  return real && std::mismatch(real_.begin(), real_.end(), real->begin(), real->end()).first == real_.end();
}

void Fence::require(const fs::path& path) const {
  if (holds(path)) return;
  throw Error(Failure::bad_input, path.string() + " leads outside the studio's folder, so the studio leaves it alone",
              "put a copy in the folder, and use that", {path.string()});
}

}  // namespace cagepress::files

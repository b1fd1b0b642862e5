#pragma once

#include <filesystem>

namespace cagepress::files {

/// A folder that work must keep within.
class Fence {
 public:
  explicit Fence(const std::filesystem::path& folder);

  /// Whether a path ends up inside, once every link and `..` is followed. It need not exist. A broken link is outside.
  bool holds(const std::filesystem::path& path) const;
  /// Throws Error unless it holds the path.
  void require(const std::filesystem::path& path) const;

 private:
  std::filesystem::path real_;
};

}  // namespace cagepress::files

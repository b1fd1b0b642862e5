#pragma once

#include <map>
#include <optional>
#include <vector>

#include "base/files/fence.hpp"
#include "base/files/world.hpp"

namespace cagepress::api {

/// Whether a path leads into the bundled `fonts/` or `templates/`.
bool is_bundled(const std::filesystem::path& path);

/// The real disk, but for some files whose bytes are held here, and perhaps no more of it than one folder.
class Drafts : public World {
 public:
  void set(const std::filesystem::path& path, std::optional<std::string> bytes);

  /// From now on it reads nothing but drafts, bundled data and the ordinary files of this folder.
  void confine(const std::filesystem::path& folder);
  bool may_read(const std::filesystem::path& path) const;
  /// Throws Error if it is confined, and the path leads out of the folder.
  void require_inside(const std::filesystem::path& path) const;

 protected:
  std::string fetch(const std::filesystem::path& path, std::int64_t limit, std::string_view what) const override;
  Found look(const std::filesystem::path& path) const override;
  std::vector<std::filesystem::path> entries(const std::filesystem::path& folder) const override;
  std::optional<std::uint64_t> stamp(const std::filesystem::path& path) const override;

 private:
  std::map<std::filesystem::path, std::string> drafts_;
  std::optional<files::Fence> fence_;
};

}  // namespace cagepress::api

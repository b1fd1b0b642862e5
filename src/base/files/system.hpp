#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>

/// The few calls that differ between POSIX and Windows.
namespace cagepress::files {

/// The program or shared library that holds this code.
std::filesystem::path own_file();

std::uint64_t own_process();
bool is_running(std::uint64_t process);

using OpenFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

/// As `fopen`, which on Windows cannot name a path outside ASCII. Null, with `errno` set, if it fails.
OpenFile open_file(const std::filesystem::path& path, const char* mode);

/// False if the disk reported a fault.
bool sync_to_disk(std::FILE* file);

/// A number that any later change to an ordinary file will alter. Nothing if the system cannot promise that, as for a
/// file that has only just changed, and may do so again within the same tick of the disk's clock.
std::optional<std::uint64_t> stamp_of(const std::filesystem::path& path);

/// The sole right to build in a folder, among all processes. The system ends it if its holder is killed, and it
/// leaves no file behind. On a file system without locks it excludes nobody.
class FolderMutex {
 public:
  /// Does not hold it yet.
  explicit FolderMutex(const std::filesystem::path& folder);
  FolderMutex(const FolderMutex&) = delete;
  FolderMutex& operator=(const FolderMutex&) = delete;
  ~FolderMutex();

  /// False if another holds it. Otherwise it is held until this object goes.
  bool try_lock() const;

 private:
  std::intptr_t handle_ = -1;
};

}  // namespace cagepress::files

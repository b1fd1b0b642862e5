#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>

/// The few calls that differ between POSIX and Windows.
namespace cagepress::files {

/// The program or shared library that holds this code.
std::filesystem::path own_file();

std::uint64_t own_process();
bool is_running(std::uint64_t process);

bool is_terminal(std::FILE* stream);

/// False if the disk reported a fault.
bool sync_to_disk(std::FILE* file);

/// The sole right to build in a folder, among all processes. The system ends it if its holder is killed, and it
/// leaves no file behind. On a file system without locks it excludes nobody.
class FolderTurn {
 public:
  /// Blocks until the folder is free, and calls `waiting` first if it is not.
  FolderTurn(const std::filesystem::path& folder, const std::function<void()>& waiting);
  FolderTurn(const FolderTurn&) = delete;
  FolderTurn& operator=(const FolderTurn&) = delete;
  ~FolderTurn();

 private:
  std::intptr_t handle_ = -1;
};

}  // namespace cagepress::files

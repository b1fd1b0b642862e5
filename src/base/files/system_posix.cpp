#if !defined(_WIN32)

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <ctime>
#include <limits>

#include "base/files/system.hpp"
#include "base/random.hpp"

#if defined(__GLIBC__)
#include <link.h>
#endif

namespace cagepress::files {

std::filesystem::path own_file() {
  static const char anchor = 0;
  Dl_info info{};
#if defined(__GLIBC__)
  // For the program itself, glibc reports the name it was called by, which may be a bare word.
  link_map* map = nullptr;
  dladdr1(&anchor, &info, reinterpret_cast<void**>(&map), RTLD_DL_LINKMAP);
  if (map == nullptr || map->l_name[0] == '\0') {
    if (access("/proc/self/exe", F_OK) == 0) return "/proc/self/exe";
  }
#endif
  return dladdr(&anchor, &info) != 0 ? info.dli_fname : "";
}

std::uint64_t own_process() { return getpid(); }

bool is_running(std::uint64_t process) {
  if (process == 0 || process > std::numeric_limits<pid_t>::max()) return false;
  return kill(static_cast<pid_t>(process), 0) == 0 || errno != ESRCH;
}

OpenFile open_file(const std::filesystem::path& path, const char* mode) {
  return {std::fopen(path.c_str(), mode), std::fclose};
}

bool sync_to_disk(std::FILE* file) { return fsync(fileno(file)) == 0 || errno == EINVAL || errno == ENOTSUP; }

// A program can put a file's time of writing back, but not the time of its last change of status.
std::optional<std::uint64_t> stamp_of(const std::filesystem::path& path) {
  constexpr std::time_t longest_tick = 2;  // FAT's, in seconds.
  const std::time_t now = std::time(nullptr);
  struct stat file {};
  if (stat(path.c_str(), &file) != 0 || !S_ISREG(file.st_mode)) return std::nullopt;
  if (std::max(file.st_mtime, file.st_ctime) >= now - longest_tick) return std::nullopt;
  return mix(mix(mix(mix(file.st_dev, file.st_ino), file.st_size), file.st_mtime), file.st_ctime);
}

FolderMutex::FolderMutex(const std::filesystem::path& folder)
    : handle_(open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_CLOEXEC)) {}

bool FolderMutex::try_lock() const {
  return flock(static_cast<int>(handle_), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

FolderMutex::~FolderMutex() {
  if (handle_ >= 0) close(static_cast<int>(handle_));
}

}  // namespace cagepress::files

#endif

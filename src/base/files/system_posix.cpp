#if !defined(_WIN32)

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <limits>

#include "base/files/system.hpp"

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

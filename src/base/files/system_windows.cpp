#if defined(_WIN32)

#define NOMINMAX
#include <io.h>
#include <windows.h>

#include <string>

#include "base/files/system.hpp"

namespace cagepress::files {

std::filesystem::path own_file() {
  static const char anchor = 0;
  HMODULE module = nullptr;
  GetModuleHandleExA(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT, &anchor,
                     &module);
  std::wstring name(32768, L'\0');
  name.resize(GetModuleFileNameW(module, name.data(), static_cast<DWORD>(name.size())));
  return name;
}

std::uint64_t own_process() { return GetCurrentProcessId(); }

bool is_running(std::uint64_t process) {
  const HANDLE handle = OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(process));
  if (handle == nullptr) return GetLastError() == ERROR_ACCESS_DENIED;
  const bool running = WaitForSingleObject(handle, 0) == WAIT_TIMEOUT;
  CloseHandle(handle);
  return running;
}

OpenFile open_file(const std::filesystem::path& path, const char* mode) {
  return {_wfopen(path.c_str(), std::filesystem::path(mode).c_str()), std::fclose};
}

bool sync_to_disk(std::FILE* file) { return _commit(_fileno(file)) == 0; }

// Windows may leave a file's times as they were until its writer closes it.
std::optional<std::uint64_t> stamp_of(const std::filesystem::path& /*path*/) { return std::nullopt; }

// Windows cannot lock a folder, so a mutex is named after it.
FolderMutex::FolderMutex(const std::filesystem::path& folder) {
  const std::size_t name = hash_value(std::filesystem::weakly_canonical(folder.empty() ? "." : folder));
  const HANDLE mutex = CreateMutexA(nullptr, FALSE, ("cagepress-" + std::to_string(name)).c_str());
  if (mutex != nullptr) handle_ = reinterpret_cast<std::intptr_t>(mutex);
}

bool FolderMutex::try_lock() const {
  return handle_ == -1 || WaitForSingleObject(reinterpret_cast<HANDLE>(handle_), 0) != WAIT_TIMEOUT;
}

FolderMutex::~FolderMutex() {
  if (handle_ == -1) return;
  ReleaseMutex(reinterpret_cast<HANDLE>(handle_));
  CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

}  // namespace cagepress::files

#endif

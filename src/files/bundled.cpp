#include "files/bundled.hpp"

#include <cstdlib>
#include <string>

#include "cagepress/error.hpp"

#if defined(_WIN32)
#include <windows.h>
#else
#include <dlfcn.h>
#endif
#if defined(__linux__)
#include <link.h>
#endif

namespace cagepress::files {
namespace {

namespace fs = std::filesystem;

// The program or shared library that holds this code.
fs::path own_file() {
  static const char anchor = 0;
#if defined(_WIN32)
  HMODULE module = nullptr;
  GetModuleHandleExA(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT, &anchor,
                     &module);
  std::wstring name(32768, L'\0');
  name.resize(GetModuleFileNameW(module, name.data(), static_cast<DWORD>(name.size())));
  return name;
#elif defined(__GLIBC__)
  Dl_info info{};
  link_map* map = nullptr;
  dladdr1(&anchor, &info, reinterpret_cast<void**>(&map), RTLD_DL_LINKMAP);
  return map != nullptr && map->l_name[0] != '\0' ? map->l_name : "/proc/self/exe";
#else
  Dl_info info{};
  return dladdr(&anchor, &info) != 0 ? info.dli_fname : "";
#endif
}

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

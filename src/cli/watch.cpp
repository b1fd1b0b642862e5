#include "cli/watch.hpp"

#include <chrono>
#include <cstdint>
#include <map>
#include <thread>
#include <utility>

#include "cli/console.hpp"

namespace cagepress::cli {
namespace {

namespace fs = std::filesystem;

// Looking by name works the same on every system, and with editors that save by replacing the file.
using Stamp = std::pair<fs::file_time_type, std::uintmax_t>;
using Stamps = std::map<fs::path, Stamp>;

Stamp stamp_of(const fs::path& file) {
  std::error_code missing;
  return {fs::last_write_time(file, missing), fs::file_size(file, missing)};
}

// Waits a moment, and says whether any file has changed since it was stamped.
bool restamp(Stamps& stamps) {
  std::this_thread::sleep_for(std::chrono::milliseconds(150));
  bool changed = false;
  for (auto& [file, stamp] : stamps) {
    const Stamp now = stamp_of(file);
    changed = std::exchange(stamp, now) != now || changed;
  }
  return changed;
}

}  // namespace

void watch(const fs::path& recipe, const std::function<void(std::vector<fs::path>& named)>& build) {
  Stamps stamps{{recipe, stamp_of(recipe)}};
  while (true) {
    std::vector<fs::path> named;
    try {
      build(named);
      flush_results();
    } catch (const std::exception& fault) {
      tell(fault.what());
    }
    // Known files keep their stamps from before the build, so that a save during it is not missed.
    named.push_back(recipe);
    Stamps next;
    for (const fs::path& file : named) next.emplace(file, stamps.contains(file) ? stamps.at(file) : stamp_of(file));
    stamps = std::move(next);
    tell("Watching for changes. Press Ctrl+C to stop.");
    while (!restamp(stamps)) {
    }
    while (restamp(stamps)) {  // The editor is still writing.
    }
  }
}

}  // namespace cagepress::cli

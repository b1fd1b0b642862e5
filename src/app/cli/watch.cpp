#include "app/cli/watch.hpp"

#include <chrono>
#include <cstdint>
#include <map>
#include <thread>
#include <utility>

#include "app/cli/console.hpp"

namespace cagepress::cli {

void watch(World& world, const std::function<void()>& build) {
  const auto changed_soon = [&] {
    std::this_thread::sleep_for(std::chrono::milliseconds(150));
    return world.changed();
  };
  while (true) {
    world.forget();
    try {
      build();
      flush_results();
    } catch (const std::exception& fault) {
      tell(fault.what());
    }
    tell("Watching for changes. Press Ctrl+C to stop.");
    while (!changed_soon()) {
    }
    while (changed_soon()) {  // The editor is still writing.
    }
  }
}

}  // namespace cagepress::cli

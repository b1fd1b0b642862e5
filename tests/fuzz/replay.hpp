#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "base/limits.hpp"
#include "fuzz.hpp"
#include "support/catch.hpp"
#include "support/world.hpp"

namespace cagepress::fuzzing {

/// Gives a target each of its seeds. Those named `refused-*` must be refused and all others accepted, since a seed that
/// has gone stale would no longer reach the code that it was written for.
inline void replay(const std::string& name, int (*target)(const std::uint8_t*, std::size_t)) {
  const std::vector<std::filesystem::path> seeds = testing::disk().list("tests/fuzz/seeds/" + name);
  REQUIRE_FALSE(seeds.empty());
  for (const std::filesystem::path& seed : seeds) {
    const std::string bytes = testing::disk().bytes(seed, limits::megabyte, "seed");
    INFO(seed.string());
    target(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
    INFO(refusal);
    CHECK(refusal.empty() != seed.filename().string().starts_with("refused-"));
  }
}

}  // namespace cagepress::fuzzing

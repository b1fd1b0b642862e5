#pragma once

#include <cstdint>
#include <string>

namespace cagepress {

/// "1 page", "2 pages": for messages, which are in English.
inline std::string counted(std::int64_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

}  // namespace cagepress

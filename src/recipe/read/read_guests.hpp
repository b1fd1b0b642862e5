#pragma once

#include <string>
#include <vector>

#include "recipe/read/reading.hpp"

namespace cagepress::recipe {

struct Guests {
  std::vector<Guest> puzzles{};  ///< In the file's order: well formed, of any kinds, and not yet verified.
  std::string file{};            ///< As messages name it.
};

/// The puzzles that `from` names in `map`, which must have that key, as far as the keys beside it allow. They are
/// admitted to the build. If there are none, a mistake has been reported.
Guests read_guests(Reading& reading, const yaml::Node& map);

}  // namespace cagepress::recipe

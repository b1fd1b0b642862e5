#pragma once

#include <string_view>

#include "base/files/world.hpp"
#include "graphics/edition/edition.hpp"

namespace cagepress::testing {

/// The real disk, for tests that do not care what was read.
inline World& disk() {
  static World world;
  return world;
}

inline edition::Edition bundled_edition(std::string_view theme = "classic", std::string_view language = "en",
                                        std::string_view printer = "office") {
  return {edition::load_theme(disk(), theme), words::Language::load(disk(), language),
          edition::load_printer(disk(), printer)};
}

}  // namespace cagepress::testing

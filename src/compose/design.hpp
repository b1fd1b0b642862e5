#pragma once

#include <cstdint>

#include "edition/edition.hpp"

namespace cagepress::compose {

/// The structure of pages and covers. A theme holds measurements and styles, and takes its design from the bundled
/// theme that it extends.
enum class Design : std::uint8_t {
  classic,  ///< Centred and framed, with a running head.
  modern,   ///< Ranged left, with heavy rules and large numerals.
  playful,  ///< Round corners, and numbers in bubbles.
};

inline Design design_of(const edition::Edition& edition) {
  if (edition.theme.id == "modern") return Design::modern;
  return edition.theme.id == "children" ? Design::playful : Design::classic;
}

}  // namespace cagepress::compose

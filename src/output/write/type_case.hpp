#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "graphics/frame/frame.hpp"

namespace cagepress::output {

/// The glyphs that some pages need, with every digit, capital or small letter of a font if they need one. So pages
/// that differ in a date or a name mostly have equal cases.
class TypeCase {
 public:
  /// False if no case can stand for the page, since it has a picture or a cluster of several glyphs.
  bool add(const frame::Frame& page);

  /// Every glyph, in an order that depends on the case alone. If Cairo meets this first, so do its fonts' subsets.
  frame::Frame specimen() const;

  bool operator==(const TypeCase&) const = default;

 private:
  struct Drawer {
    frame::Font font{};
    std::set<std::pair<std::uint32_t, std::string>> glyphs{};  // With their texts.

    bool operator==(const Drawer&) const = default;
  };

  bool add(const frame::Run& run);

  std::map<std::pair<std::string, int>, Drawer> drawers_;  // By the font's path and index, as addresses vary.
};

}  // namespace cagepress::output

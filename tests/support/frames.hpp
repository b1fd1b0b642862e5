#pragma once

#include <optional>
#include <string>
#include <variant>

#include "graphics/frame/frame.hpp"

namespace cagepress::testing {

/// The text of every item, or of those with `role`, in painting order, with a space between items.
inline std::string text_of(const frame::Frame& frame, std::optional<frame::Role> role = {}) {
  std::string all;
  for (const frame::Item& item : frame.items) {
    std::string more;
    if (const auto* text = std::get_if<frame::Text>(&item);
        text != nullptr && text->role == role.value_or(text->role)) {
      more = text->run->text;
    } else if (const auto* placed = std::get_if<frame::Placed>(&item)) {
      more = testing::text_of(*placed->frame, role);
    }
    if (!more.empty() && !all.empty() && all.back() != ' ' && more.front() != ' ') all += ' ';
    all += more;
  }
  return all;
}

}  // namespace cagepress::testing

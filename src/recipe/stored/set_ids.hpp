#pragma once

#include <fmt/format.h>

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "base/text.hpp"

namespace cagepress::recipe {

/// Makes the ids in pupils' slots, which need no quotes in a shell, and differ even where names do not.
class SetIds {
 public:
  std::string for_name(std::string_view name) {
    std::string plain;
    for (const char c : lower_case(name)) {
      const bool kept = (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || (c & 0x80) != 0;
      if (kept || (c != '\'' && !plain.empty() && !plain.ends_with('-'))) plain += kept ? c : '-';
    }
    if (plain.ends_with('-')) plain.pop_back();
    if (plain.empty()) plain = "pupil";
    std::string id = plain;
    while (!taken_.insert(id).second) id = fmt::format("{}-{}", plain, ++repeats_[plain] + 1);
    return id;
  }

 private:
  std::set<std::string> taken_;
  std::map<std::string, int> repeats_;
};

}  // namespace cagepress::recipe

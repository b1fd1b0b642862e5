#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/yaml/document.hpp"

namespace cagepress::recipe {

/// On one line, with one plain space for each run of white space, no-break spaces included, and none at the ends.
/// Accents are composed.
std::string tidied(std::string_view text);

/// With every `from` replaced by `to`.
std::string replaced(std::string_view text, std::string_view from, std::string_view to);

/// The two ends of `a to b`, `a - b`, `a–b` or `a..b`, in lower case; also of `a-b` if `bare_hyphen`.
std::optional<std::pair<std::string, std::string>> ends_of_range(std::string_view text, bool bare_hyphen);

/// The items of a list, or of text with commas, each as a text node. Anything else is reported.
std::vector<yaml::Node> comma_items(const yaml::Node& node, yaml::Mistakes& mistakes);

/// A copy of a text node, at the same place, that says something else.
yaml::Node reworded(const yaml::Node& node, std::string text);

}  // namespace cagepress::recipe

#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace cagepress::web {

/// Text that stays text in an element or a quoted attribute.
std::string html_escaped(std::string_view text);

using Json = nlohmann::ordered_json;

/// On one line, and written so that it cannot end or upset a script element that holds it.
std::string script_safe(const Json& json);

std::string base64(std::string_view bytes);

/// The cells in order, each as its distance from the one before, so that a shape packs alike wherever it lies.
std::vector<int> strides(std::vector<int> cells);

}  // namespace cagepress::web

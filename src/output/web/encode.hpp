#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cagepress::web {

/// Text that stays text in an element or a quoted attribute.
std::string html_escaped(std::string_view text);

/// JSON that means the same, but cannot end or upset the script element that holds it.
std::string script_safe(std::string_view json);

std::string base64(std::string_view bytes);

/// The cells in order, each as its distance from the one before, so that a shape packs alike wherever it lies.
std::vector<int> strides(std::vector<int> cells);

/// `[a,b,c]`, where `write` gives the JSON of each item.
template <class Items, class Write>
std::string json_list(const Items& items, Write write) {
  std::string text = "[";
  for (const auto& item : items) text.append(text.size() > 1 ? "," : "").append(write(item));
  return text + "]";
}

template <class Numbers>
std::string json_numbers(const Numbers& numbers) {
  return json_list(numbers, [](auto number) { return std::to_string(number); });
}

}  // namespace cagepress::web

#include "recipe/placeholders.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace cagepress::recipe {
namespace {

// `text` with `value(name)` for each placeholder.
template <class Value>
std::string with_values(std::string_view text, const Value& value) {
  std::string result;
  for (std::size_t close = text.find('}'); close != std::string_view::npos; close = text.find('}')) {
    const std::size_t open = std::min(text.rfind('{', close), close + 1);
    result += text.substr(0, open);
    if (open < close) result += value(folded(text.substr(open + 1, close - open - 1)));
    text.remove_prefix(close + 1);
  }
  return result.append(text);
}

}  // namespace

std::vector<std::string> placeholder_names() { return {"number", "level", "kind", "date"}; }

std::vector<std::string> placeholders_in(std::string_view text) {
  std::vector<std::string> names;
  with_values(text, [&](const std::string& name) { return names.emplace_back(name); });
  return names;
}

bool has_placeholder(std::string_view text, std::string_view name) {
  const std::vector<std::string> names = placeholders_in(text);
  return std::ranges::find(names, name) != names.end();
}

std::string filled(std::string_view text, const PuzzleFacts& facts, const words::Language& language) {
  return with_values(text, [&](const std::string& name) -> std::string {
    if (name == "number") return std::to_string(facts.number);
    if (name == "level") return facts.level;
    if (name == "kind") return language.kind(facts.kind);
    return name == "date" && facts.date ? language.date(*facts.date) : "";
  });
}

}  // namespace cagepress::recipe

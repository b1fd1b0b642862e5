#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "base/yaml/document.hpp"

namespace cagepress::yaml {
namespace {

std::string subject(const Node& node) { return node.key.empty() ? "this" : cited(node.key); }

// Whether `node` is text. `wanted` completes "`count` needs ...".
bool expect_text(const Node& node, std::string_view wanted, Mistakes& mistakes) {
  if (node.is_empty()) {
    mistakes.add(node, fmt::format("{} has no value", subject(node)),
                 fmt::format("give it {}, or remove it; text that starts with # needs quotes", wanted));
  } else if (!node.is_text()) {
    mistakes.add(node,
                 fmt::format("{} needs {}, not {}", subject(node), wanted, node.is_list() ? "a list" : "more keys"),
                 "give one value; text that starts with a bracket needs quotes");
  }
  return node.is_text();
}

std::nullopt_t refuse(const Node& node, std::string_view wanted, std::string hint, Mistakes& mistakes) {
  mistakes.add(node, fmt::format("{} needs {}, not {}", subject(node), wanted, cited(node.text)), std::move(hint));
  return std::nullopt;
}

std::string without_thousands_marks(std::string_view text) {
  std::string digits(trimmed(text));
  for (std::size_t tail = 3; tail + 1 < digits.size(); tail += 3) {
    const std::size_t at = digits.size() - tail - 1;
    if (std::string_view(", _'").find(digits[at]) == std::string_view::npos) break;
    digits.erase(at, 1);
  }
  return digits;
}

}  // namespace

std::string cited(std::string_view text) {
  constexpr std::size_t longest = 70;
  const std::string_view shown = cut_to(text, std::min(text.find('\n'), longest));
  return fmt::format("`{}{}`", shown, shown.size() < text.size() ? "…" : "");
}

bool check_keys(const Node& map, const std::vector<std::string>& known, Mistakes& mistakes) {
  if (!map.is_map()) {
    mistakes.add(map, fmt::format("{} needs settings written as `key: value`", subject(map)),
                 "put a space after each colon; the keys here are " + listed(known, "and"));
    return false;
  }
  int unknown = 0;
  for (const Node& child : map.children) {
    const std::string key = folded(child.key);
    if (std::any_of(known.begin(), known.end(), [&](const std::string& name) { return folded(name) == key; })) continue;
    std::string hint = suggestion(key, known);
    if (child.is_empty() && key.find(':') != std::string::npos) {
      hint = "put a space after the colon";
    } else if (child.is_empty() && nearest(key, known).empty()) {
      hint.insert(0, "between braces a comma ends the text, so put the text in quotes; otherwise ");
    }
    mistakes.add({fmt::format("unknown key {}", cited(child.key)), hint, child.key_place()});
    if (++unknown > 100) break;
  }
  return true;
}

std::optional<std::string> text_of(const Node& node, Mistakes& mistakes) {
  if (!expect_text(node, "some text", mistakes)) return std::nullopt;
  return node.text;
}

std::optional<bool> flag_of(const Node& node, Mistakes& mistakes) {
  if (!expect_text(node, "`yes` or `no`", mistakes)) return std::nullopt;
  const std::string word = folded(node.text);
  if (word == "yes" || word == "y" || word == "true" || word == "on") return true;
  if (word == "no" || word == "n" || word == "false" || word == "off") return false;
  return refuse(node, "`yes` or `no`", "", mistakes);
}

std::optional<std::int64_t> whole_of(const Node& node, std::int64_t low, std::int64_t high, Mistakes& mistakes) {
  const std::string wanted = fmt::format("a whole number from {} to {}", low, high);
  if (!expect_text(node, wanted, mistakes)) return std::nullopt;
  constexpr std::size_t longest = 40;
  const auto number = node.text.size() > longest ? std::nullopt : parse_number(without_thousands_marks(node.text));
  if (!number) return refuse(node, wanted, "write it in digits alone", mistakes);
  if (*number > static_cast<std::uint64_t>(high)) {
    return refuse(node, wanted, fmt::format("the limit is {}", high), mistakes);
  }
  if (*number < static_cast<std::uint64_t>(low))
    return refuse(node, wanted, fmt::format("the least is {}", low), mistakes);
  return static_cast<std::int64_t>(*number);
}

std::optional<double> decimal_of(const Node& node, double low, double high, Mistakes& mistakes) {
  const std::string wanted = fmt::format("a number from {} to {}", low, high);
  if (!expect_text(node, wanted, mistakes)) return std::nullopt;
  const std::string_view text = trimmed(node.text);
  const bool negative = text.starts_with('-');
  const std::string digits(text.substr(negative ? 1 : 0));
  const bool numeric = digits.find_first_not_of("0123456789.,") == std::string::npos;
  const std::optional<Length> size = numeric ? parse_length(digits + "pt") : std::nullopt;
  if (!size) return refuse(node, wanted, "write it in digits, with no unit", mistakes);
  const double value = negative ? -size->pt : size->pt;
  if (value < low || value > high) return refuse(node, wanted, "", mistakes);
  return value;
}

std::optional<Length> length_of(const Node& node, Mistakes& mistakes) {
  if (!expect_text(node, "a length", mistakes)) return std::nullopt;
  if (const std::optional<Length> length = parse_length(node.text)) return length;
  return refuse(node, "a length with its unit", "write it as 82mm, 8.2cm, 3.25in, 234pt, or 19p6 for picas and points",
                mistakes);
}

std::optional<int> choice_of(const Node& node, const std::vector<std::string>& choices, Mistakes& mistakes) {
  if (!expect_text(node, listed(choices), mistakes)) return std::nullopt;
  for (std::size_t i = 0; i < choices.size(); ++i) {
    if (folded(choices[i]) == folded(node.text)) return static_cast<int>(i);
  }
  mistakes.add(node, fmt::format("{} cannot be {}", subject(node), cited(node.text)), suggestion(node.text, choices));
  return std::nullopt;
}

std::vector<const Node*> items_of(const Node& node) {
  if (node.is_empty()) return {};
  if (!node.is_list()) return {&node};
  std::vector<const Node*> items;
  items.reserve(node.children.size());
  for (const Node& child : node.children) items.push_back(&child);
  return items;
}

}  // namespace cagepress::yaml

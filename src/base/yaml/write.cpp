#include "base/yaml/write.hpp"

#include <algorithm>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace cagepress::yaml {
namespace {

enum class Spot : std::uint8_t { after_key, after_dash, in_brackets };

bool holds(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }
bool holds_any(std::string_view text, std::string_view set) {
  return text.find_first_of(set) != std::string_view::npos;
}

// Other programs read recipes too, so this asks for plain YAML, and not only for what `mend` would put right.
bool needs_quotes(std::string_view text, Spot spot) {
  if (text.empty() || trimmed(text) != text || text == "~" || lower_case(text) == "null") return true;
  const bool negative = text.size() > 1 && text[0] == '-' && is_digit(text[1]);
  if (!negative && holds_any(text.substr(0, 1), "-?:,[]{}#&*!|>'\"%@`")) return true;
  if (is_one_of(text.substr(0, 3), {"“", "”", "„", "‘", "’"}) || text.starts_with("\u00A0")) return true;
  if (holds(text, ": ") || holds(text, " #") || text.back() == ':' || holds_any(text, "\t\n")) return true;
  if (spot == Spot::in_brackets) return holds_any(text, ",[]{}?:");
  return spot == Spot::after_dash && holds(replaced(text, "://", ""), ":");  // `- kind:sudoku` is a key.
}

std::string typed_text(std::string_view text, Spot spot, const Style& style) {
  if (!style.all_quoted && !needs_quotes(text, spot)) return std::string(text);
  if (!style.all_quoted && holds_any(text, "\"\\") && !holds_any(text, "\t\n"))
    return "'" + replaced(text, "'", "''") + "'";
  // With no quotation mark left inside it, nothing can take a part of the text for a key.
  const std::string escaped = replaced(replaced(text, "\\", "\\\\"), "\"", style.all_quoted ? "\\x22" : "\\\"");
  return '"' + replaced(replaced(escaped, "\n", "\\n"), "\t", "\\t") + '"';
}

bool suits_bar(std::string_view text) {
  const std::string_view body = text.substr(0, text.find_last_not_of('\n') + 1);
  return holds(text, "\n") && !trimmed(body.substr(body.rfind('\n') + 1)).empty();
}

std::string typed_lines(std::string_view text, std::size_t column, std::size_t indent) {
  const std::string_view body = text.substr(0, text.find_last_not_of('\n') + 1);
  const std::size_t breaks = text.size() - body.size();
  std::string result = " |";
  if (holds_any(body.substr(body.find_first_not_of('\n'), 1), " \t")) result += std::to_string(indent);
  if (breaks != 1) result += breaks == 0 ? '-' : '+';
  for (const std::string_view line : split(text.substr(0, text.size() - (breaks > 0 ? 1 : 0)), '\n')) {
    result += '\n';
    if (!line.empty()) result.append(column + indent, ' ').append(line);
  }
  return result;
}

bool suits_brackets(const Node& node, const Style& style) {
  constexpr int longest = 80;
  if (node.children.empty()) return true;
  if (style.shape == Style::Shape::brackets) return style.all_quoted || !has_lines(node);
  const auto is_short = [](const Node& item) { return item.is_text() && !holds(item.text, "\n"); };
  return style.shape == Style::Shape::fitting && node.is_list() && std::ranges::all_of(node.children, is_short) &&
         characters_in(typed_in_brackets(node, style)) <= longest;
}

}  // namespace

bool has_lines(const Node& node) {
  return (node.keeps_lines && holds(node.text, "\n")) || std::ranges::any_of(node.children, has_lines);
}

std::string typed_key(const std::string& key, const Style& style) { return typed_text(key, Spot::in_brackets, style); }

std::string typed_in_brackets(const Node& node, const Style& style) {
  if (node.is_empty()) return "~";
  if (node.is_text()) return typed_text(node.text, Spot::in_brackets, style);
  const std::vector<std::string> entries = words_for(node.children, [&](const Node& child) {
    return (node.is_map() ? typed_key(child.key, style) + ": " : "") + typed_in_brackets(child, style);
  });
  return node.is_map() ? "{" + joined(entries, ", ") + "}" : "[" + joined(entries, ", ") + "]";
}

std::string typed_after(const Node& node, bool item, std::size_t column, const Style& style) {
  if (node.is_empty()) return "";
  if (node.is_text()) {
    if (!style.all_quoted && node.keeps_lines && suits_bar(node.text))
      return typed_lines(node.text, column, item ? 2 : style.map_indent);
    return " " + typed_text(node.text, item ? Spot::after_dash : Spot::after_key, style);
  }
  if (suits_brackets(node, style)) return " " + typed_in_brackets(node, style);
  Style within = style;
  within.shape = Style::Shape::fitting;
  column += item ? 2 : node.is_map() ? style.map_indent : style.list_indent;
  std::string result;
  for (const Node& child : node.children) {
    result += item && result.empty() ? " " : "\n" + std::string(column, ' ');
    result += node.is_map() ? typed_key(child.key, style) + ":" : "-";
    result += typed_after(child, node.is_list(), column, within);
  }
  return result;
}

}  // namespace cagepress::yaml

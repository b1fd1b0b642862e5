#include "puzzles/notation/json_tree.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <utility>

#include "base/limits.hpp"
#include "puzzles/notation/decode.hpp"

namespace cagepress::notation {

// Receives the parser's events.
struct JsonTree::Builder {
  using Type = JsonValue::Type;

  JsonTree& tree;
  std::string_view source;
  int first_line = 1;
  std::vector<std::size_t> unclosed{};  // Where the open lists and objects are.
  std::string_view next_key{};

  bool null() { return add(Type::null); }
  bool boolean(bool value) { return add(Type::boolean, value ? 1 : 0); }
  bool number_integer(std::int64_t value) { return add(Type::whole, value); }
  bool number_unsigned(std::uint64_t value) {
    return std::in_range<std::int64_t>(value) ? add(Type::whole, static_cast<std::int64_t>(value))
                                              : add(Type::other_number, 1);
  }
  bool number_float(double value, const std::string& /*typed*/) {
    constexpr double exact = 1e15;
    const bool whole = std::abs(value) < exact && value == std::floor(value);
    return whole ? add(Type::whole, static_cast<std::int64_t>(value)) : add(Type::other_number, 1);
  }
  bool string(const std::string& value) {
    add(Type::text);
    tree.values_.back().text = keep(value);
    return true;
  }
  bool binary(const nlohmann::json::binary_t& /*bytes*/) { return add(Type::null); }
  bool key(const std::string& name) {
    next_key = keep(name);
    return true;
  }
  bool start_object(std::size_t /*size*/) { return open(Type::object); }
  bool start_array(std::size_t /*size*/) { return open(Type::list); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool parse_error(std::size_t position, const std::string& /*token*/, const nlohmann::json::exception& /*cause*/) {
    if (position > source.size()) throw Refusal("this JSON ends too soon", "look for a missing bracket or quote");
    const std::string_view before = source.substr(0, position - 1);
    const int line = first_line + static_cast<int>(std::count(before.begin(), before.end(), '\n'));
    const std::size_t line_start = before.rfind('\n') + 1;
    throw Refusal(fmt::format("this is not valid JSON, from character {}", position - line_start),
                  "look for a missing or extra comma, bracket or straight double quote", line);
  }

  bool add(Type type, std::int64_t number = 0) {
    if (!unclosed.empty()) ++tree.values_[unclosed.back()].size;
    JsonValue& value = tree.values_.emplace_back();
    value.type = type;
    value.number = number;
    value.key = std::exchange(next_key, {});
    return true;
  }

  bool open(Type type) {
    if (std::ssize(unclosed) == limits::nesting) {
      throw Refusal(fmt::format("this JSON is nested past the limit of {} deep", limits::nesting));
    }
    add(type);
    unclosed.push_back(tree.values_.size() - 1);
    return true;
  }

  bool close() {
    tree.values_[unclosed.back()].extent = static_cast<int>(tree.values_.size() - unclosed.back());
    unclosed.pop_back();
    return true;
  }

  std::string_view keep(const std::string& value) {
    tree.strings_ += value;
    return std::string_view(tree.strings_).substr(tree.strings_.size() - value.size());
  }
};

JsonTree::JsonTree(std::string_view text, int first_line) {
  // No string is longer than its source, so this never moves and the views into it stay good.
  strings_.reserve(text.size());
  values_.reserve(text.size() / 2 + 1);
  Builder builder{*this, text, first_line};
  nlohmann::json::sax_parse(text.data(), text.data() + text.size(), &builder);
}

std::optional<std::int64_t> JsonValue::whole_in_text() const { return parse_whole(text); }

const JsonValue* JsonValue::find(std::string_view name) const {
  for (const JsonValue& member : *this) {
    if (member.key == name && !member.is(Type::null)) return &member;
  }
  return nullptr;
}

bool JsonValue::has(std::string_view name) const {
  for (const JsonValue& member : *this) {
    if (member.key == name) return true;
  }
  return false;
}

}  // namespace cagepress::notation

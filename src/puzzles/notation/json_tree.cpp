#include "puzzles/notation/json_tree.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "puzzles/notation/decode.hpp"
#include "puzzles/notation/lines.hpp"

namespace cagepress::notation {

// Receives the parser's events.
class JsonTree::Builder {
 public:
  using Type = JsonValue::Type;

  Builder(JsonTree& tree, std::string_view text, int first_line) : tree_(tree), text_(text), first_line_(first_line) {}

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
    tree_.values_.back().text_ = keep(value);
    return true;
  }
  bool binary(const nlohmann::json::binary_t& /*bytes*/) { return add(Type::null); }
  bool key(const std::string& name) {
    key_ = keep(name);
    return true;
  }
  bool start_object(std::size_t /*size*/) { return open(Type::object); }
  bool start_array(std::size_t /*size*/) { return open(Type::list); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool parse_error(std::size_t position, const std::string& /*token*/, const nlohmann::json::exception& /*cause*/) {
    if (position > text_.size()) throw Refusal("this JSON ends too soon", "look for a missing bracket or quote");
    const std::string_view before = text_.substr(0, position - 1);
    const int line = first_line_ + static_cast<int>(std::count(before.begin(), before.end(), '\n'));
    const std::size_t line_start = before.rfind('\n') + 1;
    throw Refusal(fmt::format("this is not valid JSON, from character {}", position - line_start),
                  "look for a missing or extra comma, bracket or straight double quote", line);
  }

 private:
  bool add(Type type, std::int64_t number = 0) {
    if (!open_.empty()) ++tree_.values_[open_.back()].size_;
    JsonValue& value = tree_.values_.emplace_back();
    value.type_ = type;
    value.number_ = number;
    value.key_ = std::exchange(key_, {});
    return true;
  }

  bool open(Type type) {
    if (std::ssize(open_) == limits::nesting) {
      throw Refusal(fmt::format("this JSON is nested past the limit of {} deep", limits::nesting));
    }
    add(type);
    open_.push_back(tree_.values_.size() - 1);
    return true;
  }

  bool close() {
    tree_.values_[open_.back()].extent_ = static_cast<int>(tree_.values_.size() - open_.back());
    open_.pop_back();
    return true;
  }

  std::string_view keep(const std::string& value) {
    tree_.strings_ += value;
    return std::string_view(tree_.strings_).substr(tree_.strings_.size() - value.size());
  }

  JsonTree& tree_;
  std::string_view text_;
  int first_line_;
  std::vector<std::size_t> open_;
  std::string_view key_;
};

JsonTree::JsonTree(std::string_view text, int first_line) {
  // No string is longer than its source, so this never moves and the views into it stay good.
  strings_.reserve(text.size());
  values_.reserve(text.size() / 2 + 1);
  Builder builder(*this, text, first_line);
  nlohmann::json::sax_parse(text.data(), text.data() + text.size(), &builder);
}

std::optional<std::int64_t> JsonValue::whole() const {
  if (type_ == Type::whole) return number_;
  const std::optional<std::uint64_t> typed = type_ == Type::text ? parse_number(text_) : std::nullopt;
  if (!typed || !std::in_range<std::int64_t>(*typed)) return std::nullopt;
  return static_cast<std::int64_t>(*typed);
}

const JsonValue* JsonValue::find(std::string_view key) const {
  for (const JsonValue& member : *this) {
    if (member.key_ == key && !member.is(Type::null)) return &member;
  }
  return nullptr;
}

bool JsonValue::has(std::string_view key) const {
  for (const JsonValue& member : *this) {
    if (member.key_ == key) return true;
  }
  return false;
}

}  // namespace cagepress::notation

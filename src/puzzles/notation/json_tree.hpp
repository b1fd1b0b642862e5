#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cagepress::notation {

/// One value of a parsed JSON text. Values lie in one array, each followed by its contents: a puzzle is hundreds of
/// tiny lists, and allocating each of them would take longer than checking the puzzle.
class JsonValue {
 public:
  enum class Type : std::uint8_t { null, boolean, whole, other_number, text, list, object };

  class Iterator {
   public:
    explicit Iterator(const JsonValue* at) : at_(at) {}
    const JsonValue& operator*() const { return *at_; }
    Iterator& operator++() {
      at_ += at_->extent_;
      return *this;
    }
    bool operator==(const Iterator&) const = default;

   private:
    const JsonValue* at_;
  };

  bool is(Type type) const { return type_ == type; }
  /// Its name in the object that holds it.
  std::string_view key() const { return key_; }
  /// "" unless it is a string.
  std::string_view text() const { return text_; }
  /// A whole number, also if written as `7.0` or `"7"`.
  std::optional<std::int64_t> whole() const;
  /// Whether it is anything but null, false, 0 or empty.
  bool says_something() const { return number_ != 0 || size_ > 0 || !text_.empty(); }

  /// The items of a list or the members of an object.
  int size() const { return size_; }
  Iterator begin() const { return Iterator(this + 1); }
  Iterator end() const { return Iterator(this + extent_); }
  /// The member of that name; nullptr if it is missing or null.
  const JsonValue* find(std::string_view key) const;
  /// Whether there is a member of that name, null or not.
  bool has(std::string_view key) const;

 private:
  friend class JsonTree;

  Type type_ = Type::null;
  int size_ = 0;
  int extent_ = 1;  // Itself and all that it holds.
  std::int64_t number_ = 0;
  std::string_view key_;
  std::string_view text_;
};

/// Owns the values of one JSON text.
class JsonTree {
 public:
  /// Throws Refusal, with a line counted from `first_line`, if the text is not JSON or is nested past the limit.
  explicit JsonTree(std::string_view text, int first_line = 1);
  JsonTree(const JsonTree&) = delete;
  JsonTree& operator=(const JsonTree&) = delete;

  const JsonValue& root() const { return values_.front(); }

 private:
  class Builder;

  std::vector<JsonValue> values_;
  std::string strings_;
};

}  // namespace cagepress::notation

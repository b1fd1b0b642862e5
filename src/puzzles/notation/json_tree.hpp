#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cagepress::notation {

/// One value of a JsonTree, where it is followed by all that it holds. It must not be copied out.
struct JsonValue {
  enum class Type : std::uint8_t { null, boolean, whole, other_number, text, list, object };

  struct Iterator {
    const JsonValue* at;
    const JsonValue& operator*() const { return *at; }
    Iterator& operator++() { return *this = {at + at->extent}; }
    bool operator==(const Iterator&) const = default;
  };

  Type type = Type::null;
  int size = 0;    ///< How many items a list has, or members an object.
  int extent = 1;  ///< Itself and all that it holds.
  std::int64_t number = 0;
  std::string_view key{};   ///< Its name in the object that holds it.
  std::string_view text{};  ///< "" unless it is a string.

  Iterator begin() const { return {this + 1}; }
  Iterator end() const { return {this + extent}; }
  bool is(Type wanted) const { return type == wanted; }
  /// A whole number, also if written as `7.0` or `"7"`.
  std::optional<std::int64_t> whole() const { return is(Type::whole) ? number : whole_in_text(); }
  /// The same for a string alone.
  std::optional<std::int64_t> whole_in_text() const;
  /// Whether it is anything but null, false, 0 or empty.
  bool says_something() const { return number != 0 || size > 0 || !text.empty(); }
  /// The member of that name; nullptr if it is missing or null.
  const JsonValue* find(std::string_view name) const;
  /// Whether there is a member of that name, null or not.
  bool has(std::string_view name) const;
  /// Whether there is a member of that name that says something.
  bool says(std::string_view name) const {
    const JsonValue* member = find(name);
    return member != nullptr && member->says_something();
  }
};

/// A JSON text as nlohmann-json parses it, kept in one array. The library's own tree allocates for each of a puzzle's
/// tiny lists, which takes 57,000 more instructions for a Sudoku and its answer: a third more for `check --no-grade`.
class JsonTree {
 public:
  /// Throws Refusal, with a line counted from `first_line`, if the text is not JSON or is nested past the limit.
  explicit JsonTree(std::string_view text, int first_line = 1);
  JsonTree(const JsonTree&) = delete;
  JsonTree& operator=(const JsonTree&) = delete;

  const JsonValue& root() const { return values_.front(); }

 private:
  struct Builder;

  std::vector<JsonValue> values_;
  std::string strings_;
};

}  // namespace cagepress::notation

#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "cagepress/puzzle.hpp"
#include "puzzles/notation/entry.hpp"

namespace cagepress::notation {

struct JsonValue;

/// Keeps its keys in the order given. Only files that make one include <nlohmann/json.hpp>, which is slow to compile.
using Json = nlohmann::ordered_json;

/// `value` on one line, with no line break.
std::string json_text(const Json& value);
/// `text` as a JSON string, quotes included. It need not be UTF-8.
std::string json_string(std::string_view text);

/// The object of one puzzle, written field by field: `JsonLine(puzzle).text("level", "easy").str()`.
/// Keys are plain ASCII and are not escaped.
class JsonLine {
 public:
  /// An object with no fields yet.
  JsonLine() = default;
  /// Starts with the clues: `kind`, `rows`, `cols`, and its name, houses, signs, cages, runs and givens if it has them.
  explicit JsonLine(const Puzzle& puzzle);

  JsonLine& add(std::string_view key, const Json& value) { return raw(key, json_text(value)); }
  JsonLine& text(std::string_view key, std::string_view value) { return raw(key, json_string(value)); }
  JsonLine& texts(std::string_view key, std::span<const std::string> values);
  JsonLine& number(std::string_view key, std::int64_t value) { return raw(key, std::to_string(value)); }
  /// Rows of digits, as wide as the puzzle that the line started with. An empty grid adds nothing.
  JsonLine& grid(std::string_view key, const Grid& digits);
  /// `slot`, `number` and `date`, as far as the entry has them.
  JsonLine& slot_of(const Entry& entry);
  /// `value` is JSON already.
  JsonLine& raw(std::string_view key, std::string_view value);

  /// The object, with no line break.
  std::string str() const;

 private:
  std::string fields_;
  int cols_ = 1;
};

/// Reads one object of puzzle JSON or f-puzzles JSON. Unknown fields are ignored. Faults come back as the entry's
/// error; its line is 1.
Entry parse_json_puzzle(std::string_view text);
/// The same, of an object that has been parsed already.
Entry json_puzzle(const JsonValue& object);

}  // namespace cagepress::notation

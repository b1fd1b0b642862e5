#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "cagepress/puzzle.hpp"
#include "puzzles/notation/entry.hpp"

namespace cagepress::notation {

/// Writes one JSON object on one line, field by field: `JsonLine(puzzle).text("level", "easy").str()`.
/// Keys are plain ASCII and are not escaped.
class JsonLine {
 public:
  /// An object with no fields yet.
  JsonLine() = default;
  /// Starts with the puzzle's clues: `kind`, `rows`, `cols`, and `name`, `box`, `cages`, `runs` and `givens` if it has
  /// them.
  explicit JsonLine(const Puzzle& puzzle);

  JsonLine& text(std::string_view key, std::string_view value);
  JsonLine& texts(std::string_view key, std::span<const std::string> values);
  JsonLine& texts(std::string_view key, std::span<const std::string_view> values);
  JsonLine& number(std::string_view key, std::int64_t value);
  /// Rows of digits, as wide as the puzzle that the line started with.
  JsonLine& grid(std::string_view key, const Grid& digits);
  JsonLine& grids(std::string_view key, std::span<const Grid> list);
  /// `[row, column]` in the puzzle that the line started with, and a list of those.
  JsonLine& cell(std::string_view key, Cell value);
  JsonLine& cells(std::string_view key, std::span<const Cell> values);
  /// `value` is JSON already.
  JsonLine& raw(std::string_view key, std::string_view value);

  /// The object, with no line break.
  std::string str() const;

 private:
  void open(std::string_view key);

  std::string fields_;
  int cols_ = 1;
};

/// `text` as a JSON string, quotes included.
std::string json_string(std::string_view text);

/// Reads one object of puzzle JSON or f-puzzles JSON. Unknown fields are ignored. Faults come back as the entry's
/// error; its line is 1.
Entry parse_json_puzzle(std::string_view text);

}  // namespace cagepress::notation

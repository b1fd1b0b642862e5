#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/date.hpp"
#include "words/language/language.hpp"

/// The user's own line of text about a puzzle, which may hold `{number}`, `{level}`, `{kind}` and `{date}`. A name may
/// be typed in capitals or between spaces. All else is text, a brace without a partner included.
namespace cagepress::recipe {

/// What the placeholders stand for.
struct PuzzleFacts {
  int number = 0;
  Kind kind = Kind::sudoku;
  std::string level{};  ///< As printed.
  std::optional<Date> date{};
};

/// Those that `filled` knows, without their braces.
std::vector<std::string> placeholder_names();

/// The folded name of each placeholder in `text`, known or not.
std::vector<std::string> placeholders_in(std::string_view text);

bool has_placeholder(std::string_view text, std::string_view name);

/// What is filled in is never searched for more. An unknown placeholder, or a date that is not there, leaves nothing.
std::string filled(std::string_view text, const PuzzleFacts& facts, const words::Language& language);

}  // namespace cagepress::recipe

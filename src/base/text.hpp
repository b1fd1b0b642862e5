#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cagepress {

/// Without white space at either end.
std::string_view trimmed(std::string_view text);

/// With A to Z lowered, whatever the locale.
std::string lower_case(std::string_view text);

/// The form in which keys and names compare: trimmed, lower case, with `-` for each run of spaces, `_` and `-`.
std::string folded(std::string_view text);

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }

inline bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

/// Whether a byte of UTF-8 is other than the first of its character.
constexpr bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }

/// How many characters UTF-8 text has.
int characters_in(std::string_view text);

/// As much of UTF-8 text as fits in `bytes` without cutting a character.
std::string_view cut_to(std::string_view text, std::size_t bytes);

/// The parts between separators, empty ones included. They point into `text`.
std::vector<std::string_view> split(std::string_view text, char separator);

/// With every `from` replaced by `to`.
std::string replaced(std::string_view text, std::string_view from, std::string_view to);

/// `parts` with `joint` between them.
std::string joined(std::span<const std::string> parts, std::string_view joint);

/// `word(item)` for each item.
template <class Items, class Word>
std::vector<std::string> words_for(const Items& items, Word word) {
  std::vector<std::string> words;
  words.reserve(items.size());
  for (const auto& item : items) words.emplace_back(word(item));
  return words;
}

/// "a", "a or b", "a, b or c": for messages, which are in English.
std::string listed(const std::vector<std::string>& words, std::string_view last_joint = "or");

/// "1 page", "2 pages": for messages, which are in English.
std::string counted(std::int64_t count, const std::string& noun);

/// A whole decimal number with no sign. `010` is ten.
std::optional<std::uint64_t> parse_number(std::string_view text);

/// The choice that `word` is most likely a misspelling of, or "" if none is close.
std::string nearest(std::string_view word, const std::vector<std::string>& choices);

/// "did you mean `x`?" if a choice is close, otherwise the list of choices.
std::string suggestion(std::string_view word, const std::vector<std::string>& choices);

}  // namespace cagepress

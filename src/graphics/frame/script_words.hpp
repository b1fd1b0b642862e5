#pragma once

#include <glib.h>

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

/// Text as words, for choosing fonts.
namespace cagepress::frame {

bool has_case(char32_t letter);

/// The text must be valid UTF-8.
std::u32string code_points_of(std::string_view text);
std::string utf8_of(std::u32string_view text);

/// Letters of one script with their marks, or else a single space, digit or sign with its marks.
struct ScriptWord {
  std::size_t start = 0;
  std::size_t size = 0;
  GUnicodeScript script = G_UNICODE_SCRIPT_COMMON;  ///< Han stands for all of Chinese, Japanese and Korean.
};

/// All of `text`, in order. With `singly`, each letter is a word.
std::vector<ScriptWord> words_in(std::u32string_view text, bool singly = false);

/// The whole of `text`, and each part of it between commas, raised dots, isolates and line ends, without outer spaces.
/// These are what a page puts between a user's text and ours.
std::vector<std::u32string_view> phrases_in(std::u32string_view text);

/// Whose forms of Han characters a text takes, by its kana or hangul or else by a language's tag: SC, TC, JP or KR.
std::string_view han_region_of(std::u32string_view text, std::string_view language);

/// The words of a language's sentences, and the digits and signs that pages add to them.
class OwnWords {
 public:
  explicit OwnWords(const std::vector<std::string>& sentences);

  /// Whether the character at `at` is part of one of them, in capitals or not.
  bool hold(std::u32string_view text, std::size_t at) const;

 private:
  std::map<char32_t, std::set<std::u32string>> by_letter_;  // In capitals.
};

}  // namespace cagepress::frame

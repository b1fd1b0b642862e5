#include "graphics/frame/script_words.hpp"

#include <algorithm>
#include <array>

namespace cagepress::frame {
namespace {

bool is_kana(char32_t letter) {
  const GUnicodeScript script = g_unichar_get_script(letter);
  return script == G_UNICODE_SCRIPT_HIRAGANA || script == G_UNICODE_SCRIPT_KATAKANA;
}

bool is_hangul(char32_t letter) { return g_unichar_get_script(letter) == G_UNICODE_SCRIPT_HANGUL; }

// Chinese, Japanese and Korean share their fonts and their full-width punctuation.
GUnicodeScript script_for_fonts(char32_t letter) {
  const bool punctuation = (letter > 0x3000 && letter < 0x3100) || (letter > 0xff00 && letter < 0xfff0);
  const GUnicodeScript script = g_unichar_get_script(letter);
  if (punctuation || is_kana(letter) || is_hangul(letter) || script == G_UNICODE_SCRIPT_BOPOMOFO)
    return G_UNICODE_SCRIPT_HAN;
  return script;
}

bool same_in_capitals(char32_t letter, char32_t capital) { return g_unichar_toupper(letter) == capital; }

}  // namespace

bool has_case(char32_t letter) { return g_unichar_isupper(letter) != FALSE || g_unichar_islower(letter) != FALSE; }

std::u32string code_points_of(std::string_view text) {
  std::u32string letters;
  for (const char* at = text.data(); at < text.data() + text.size(); at = g_utf8_next_char(at))
    letters += static_cast<char32_t>(g_utf8_get_char(at));
  return letters;
}

std::string utf8_of(std::u32string_view text) {
  std::string bytes;
  std::array<char, 6> one{};
  for (const char32_t letter : text) bytes.append(one.data(), g_unichar_to_utf8(letter, one.data()));
  return bytes;
}

std::vector<ScriptWord> words_in(std::u32string_view text, bool singly) {
  std::vector<ScriptWord> words;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const GUnicodeScript script = script_for_fonts(text[at]);
    const bool in_word = !singly && !words.empty() && words.back().script != G_UNICODE_SCRIPT_COMMON;
    const bool shared_letter = script == G_UNICODE_SCRIPT_COMMON && g_unichar_isalpha(text[at]) != FALSE;
    const bool clings = g_unichar_ismark(text[at]) != FALSE || script == G_UNICODE_SCRIPT_INHERITED;
    if ((clings && !words.empty()) || (in_word && (script == words.back().script || shared_letter))) {
      ++words.back().size;
    } else {
      words.push_back({at, 1, script});
    }
  }
  return words;
}

std::vector<std::u32string_view> phrases_in(std::u32string_view text) {
  constexpr std::u32string_view space_and_joints = U" ,·\n\u2068\u2069";
  std::vector phrases{text};
  for (std::size_t start = text.find_first_not_of(space_and_joints); start != std::u32string_view::npos;) {
    const std::size_t end = text.find_first_of(space_and_joints.substr(1), start);
    const std::u32string_view phrase = text.substr(start, end - start);
    phrases.push_back(phrase.substr(0, phrase.find_last_not_of(U' ') + 1));
    start = text.find_first_not_of(space_and_joints, end);
  }
  return phrases;
}

std::string_view han_region_of(std::u32string_view text, std::string_view language) {
  if (std::ranges::any_of(text, is_kana)) return "JP";
  if (std::ranges::any_of(text, is_hangul) || language == "ko") return "KR";
  if (language == "ja") return "JP";
  return language == "zh-TW" || language == "zh-HK" || language.starts_with("zh-Hant") ? "TC" : "SC";
}

OwnWords::OwnWords(const std::vector<std::string>& sentences) {
  const auto add = [&](std::string_view sentence) {
    std::u32string word;
    bool in_placeholder = false;
    for (const char32_t letter : code_points_of(sentence) + U' ') {
      in_placeholder = letter == U'{' || (in_placeholder && letter != U'}');
      if (!in_placeholder && std::u32string_view(U" \n}*_").find(letter) == std::u32string_view::npos) {
        word += static_cast<char32_t>(g_unichar_toupper(letter));
        continue;
      }
      for (const char32_t capital : word) by_letter_[capital].insert(word);
      word.clear();
    }
  };
  add("0 1 2 3 4 5 6 7 8 9 … • · ×");
  std::ranges::for_each(sentences, add);
}

bool OwnWords::hold(std::u32string_view text, std::size_t at) const {
  const char32_t capital = g_unichar_toupper(text[at]);
  const auto holders = by_letter_.find(capital);
  if (holders == by_letter_.end()) return false;
  // Scripts without capitals may also do without spaces, so in those a word of ours may touch any other.
  const auto runs_on = [&](std::size_t gap) {
    return gap > 0 && gap < text.size() && has_case(text[gap - 1]) && has_case(text[gap]);
  };
  return std::ranges::any_of(holders->second, [&](const std::u32string& word) {
    for (std::size_t before = word.find(capital); before <= at; before = word.find(capital, before + 1)) {
      const std::size_t start = at - before;
      if (std::ranges::equal(text.substr(start, word.size()), word, same_in_capitals) && !runs_on(start) &&
          !runs_on(start + word.size()))
        return true;
    }
    return false;
  });
}

}  // namespace cagepress::frame

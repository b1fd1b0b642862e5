#include "words/language/rewording.hpp"

#include <glib.h>

#include <algorithm>
#include <optional>

#include "base/text.hpp"
#include "words/language/language.hpp"

namespace cagepress::words {
namespace {

std::size_t leading_letters(std::string_view text) {
  std::size_t size = 0;
  while (size < text.size() && g_unichar_isalpha(g_utf8_get_char(&text[size])) != FALSE) {
    do {
      ++size;
    } while (size < text.size() && continues_character(text[size]));
  }
  return size;
}

std::optional<std::string> swapped_word(std::string_view word, std::string_view from, const std::string& to) {
  if (word == from) return to;
  return word == capitalised(std::string(from)) ? std::optional(capitalised(to)) : std::nullopt;
}

// By the first of `rules`, such as "el=la, un=una", that names it.
std::optional<std::string> swapped_by_rule(std::string_view word, std::string_view rules) {
  if (rules.empty()) return std::nullopt;
  for (const std::string_view rule : split(rules, ',')) {
    const std::vector<std::string_view> sides = split(trimmed(rule), '=');
    if (auto swapped = swapped_word(word, sides.front(), std::string(sides.back()))) return swapped;
  }
  return std::nullopt;
}

std::string word_for_symbols(std::string_view word, std::string_view rest, const SymbolWords& words) {
  for (const auto& [olds, now] : {std::pair(words.old_noun, words.noun), std::pair(words.old_nouns, words.nouns)}) {
    for (const std::string_view old : split(olds, ' ')) {
      if (const auto swapped = swapped_word(word, old, std::string(now))) return *swapped;
    }
  }
  if (const auto verb = swapped_by_rule(word, words.verbs)) return *verb;
  if (!rest.starts_with(" {digit") && !rest.starts_with(" {trigger}")) return std::string(word);
  const std::optional<std::string> article = swapped_by_rule(word, words.articles);
  return article ? *article + " " + std::string(words.noun) : std::string(word);
}

}  // namespace

std::string reworded_for_symbols(std::string_view sentence, const SymbolWords& words) {
  std::string text;
  while (!sentence.empty()) {
    std::size_t size = leading_letters(sentence);
    if (size > 0) {
      text += word_for_symbols(sentence.substr(0, size), sentence.substr(size), words);
    } else {
      size = sentence.front() == '{' ? std::min(sentence.find('}'), sentence.size()) : 1;
      while (size < sentence.size() && continues_character(sentence[size])) ++size;
      text += sentence.substr(0, size);
    }
    sentence.remove_prefix(size);
  }
  return text;
}

}  // namespace cagepress::words

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/yaml/document.hpp"
#include "recipe/read/options.hpp"
#include "recipe/read/phrases.hpp"

namespace cagepress::recipe {
namespace {

char check_digit(std::string_view digits) {
  const bool old = digits.size() == 10;
  int sum = 0;
  for (int i = 0; i + 1 < static_cast<int>(digits.size()); ++i) {
    sum += (digits[i] - '0') * (old ? 10 - i : 1 + 2 * (i % 2));
  }
  const int base = old ? 11 : 10;
  return "0123456789X"[(base - sum % base) % base];
}

}  // namespace

std::string parse_isbn(std::string_view text, const Place& place) {
  std::string words = lower_case(tidied(text));
  for (const std::string_view dash : {"‐", "‑", "‒", "–", "—", "−", ".", ":"}) words = replaced(words, dash, "-");
  words = folded(words);
  for (const std::string_view prefix : {"isbn-13-", "isbn-10-", "isbn13-", "isbn10-", "isbn-", "isbn"}) {
    if (words.starts_with(prefix)) words.erase(0, prefix.size());
  }
  words = replaced(words, "x", "X");
  const std::string digits = replaced(words, "-", "");
  const std::size_t stray = digits.find_first_not_of("0123456789");
  const bool old = digits.size() == 10 && (stray == std::string::npos || (stray == 9 && digits[9] == 'X'));
  const bool modern =
      digits.size() == 13 && stray == std::string::npos && (digits.starts_with("978") || digits.starts_with("979"));
  if (!old && !modern) {
    throw Error(Failure::bad_input, fmt::format("{} is not an ISBN", yaml::cited(text)),
                "an ISBN has 13 digits and starts with 978 or 979; an old one has 10", place);
  }
  if (digits.back() != check_digit(digits)) {
    throw Error(Failure::bad_input,
                fmt::format("this ISBN's check digit is {}, but the digits before it need {}", digits.back(),
                            check_digit(digits)),
                "one of its digits is mistyped: copy it again from where it was issued", place);
  }
  return words;
}

std::string isbn_13(const std::string& isbn) {
  if (replaced(isbn, "-", "").size() != 10) return isbn;
  std::string modern = (isbn.find('-') == std::string::npos ? "978" : "978-") + isbn;
  modern[modern.find_last_not_of('-')] = check_digit(replaced(modern, "-", ""));
  return modern;
}

}  // namespace cagepress::recipe

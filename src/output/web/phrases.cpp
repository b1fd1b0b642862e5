#include "output/web/phrases.hpp"

namespace cagepress::web {

std::vector<int> Phrases::encode(std::string_view text, std::string& numbers) {
  const auto digit_at = [&](std::size_t at) { return at < text.size() && text[at] >= '0' && text[at] <= '9'; };
  std::vector<int> parts;
  std::string phrase;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    phrase += digit_at(at) ? '0' : c;
    if (digit_at(at)) {
      // Two digits at a time, so that a number fits a byte.
      int number = c - '0';
      if (number != 0 && digit_at(at + 1)) number = 10 * number + text[++at] - '0';
      numbers += static_cast<char>(number);
    }
    if (c != '.' && c != ';' && at + 1 < text.size()) continue;
    const auto [found, added] = positions_.try_emplace(phrase, static_cast<int>(list_.size()));
    if (added) list_.push_back(phrase);
    parts.push_back(found->second);
    phrase.clear();
  }
  return parts;
}

}  // namespace cagepress::web

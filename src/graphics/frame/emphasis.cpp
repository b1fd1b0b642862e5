#include <set>

#include "graphics/frame/text.hpp"

namespace cagepress::frame {
namespace {

bool is_gap(char c) { return c == ' ' || c == '\n' || c == '\t'; }

bool is_wordlike(char c) { return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

bool is_escape(std::string_view text, std::size_t at) {
  return text[at] == '\\' && at + 1 < text.size() && (text[at + 1] == '*' || text[at + 1] == '_');
}

// The mark that opens emphasis at `at`, or "".
std::string_view opening_mark(std::string_view text, std::size_t at) {
  if ((text[at] != '*' && text[at] != '_') || (at > 0 && (is_wordlike(text[at - 1]) || text[at - 1] == text[at])))
    return {};
  const std::size_t end = text.find_first_not_of(text[at], at);
  if (end == std::string_view::npos || is_gap(text[end]) || end - at > (text[at] == '*' ? 2U : 1U)) return {};
  return text.substr(at, end - at);
}

std::size_t closing_mark(std::string_view text, std::size_t from, std::string_view mark) {
  for (std::size_t at = text.find(mark, from); at != std::string_view::npos; at = text.find(mark, at + 1)) {
    const char before = text[at - 1];
    const char after = at + mark.size() < text.size() ? text[at + mark.size()] : ' ';
    if (!is_gap(before) && before != '\\' && before != mark[0] && after != mark[0] && !is_wordlike(after)) return at;
  }
  return std::string_view::npos;
}

// Emphasis within emphasis replaces it, since a family has no bold italic.
void add_spans(std::string_view text, Emphasis emphasis, std::vector<Span>& spans) {
  std::set<std::string_view> never_closed{""};  // So that the rest of the text is searched once for each sort of mark.
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view mark = opening_mark(text, at);
    const std::size_t end =
        never_closed.contains(mark) ? std::string_view::npos : closing_mark(text, at + mark.size(), mark);
    if (end != std::string_view::npos) {
      at += mark.size();
      add_spans(text.substr(at, end - at), mark.size() == 2 ? Emphasis::bold : Emphasis::italic, spans);
      at = end + mark.size() - 1;
      continue;
    }
    never_closed.insert(mark);
    if (is_escape(text, at)) ++at;
    if (spans.empty() || spans.back().emphasis != emphasis) spans.push_back({.emphasis = emphasis});
    spans.back().text += text[at];
  }
}

}  // namespace

std::vector<Span> emphasised(std::string_view text) {
  std::vector<Span> spans;
  add_spans(text, Emphasis::regular, spans);
  return spans;
}

}  // namespace cagepress::frame

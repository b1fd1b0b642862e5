#include "recipe/read/markup.hpp"

#include <glib.h>
#include <md4c-html.h>

#include <algorithm>
#include <vector>

#include "base/text.hpp"

namespace cagepress::recipe {
namespace {

// Only md4c's HTML writer knows the entities' names. It escapes four characters again, and wraps a paragraph around.
std::string character_of(std::string_view entity) {
  std::string html;
  const auto append = [](const MD_CHAR* text, MD_SIZE size, void* to) {
    static_cast<std::string*>(to)->append(text, size);
  };
  md_html(entity.data(), static_cast<MD_SIZE>(entity.size()), append, &html, 0, 0);
  html = replaced(replaced(html, "<p>", ""), "</p>\n", "");
  return replaced(replaced(replaced(replaced(html, "&lt;", "<"), "&gt;", ">"), "&quot;", "\""), "&amp;", "&");
}

std::size_t name_end(std::string_view text, std::size_t from) {
  while (from < text.size() && g_ascii_isalnum(text[from])) ++from;
  return from;
}

}  // namespace

std::size_t front_matter_size(std::string_view text) {
  if (!text.starts_with("---") && !text.starts_with("+++")) return 0;
  const std::vector<std::string_view> lines = split(text, '\n');
  const std::string_view fence = trimmed(lines.front());
  if (fence.size() != 3) return 0;
  // Two rules with a paragraph between them are not front matter.
  const auto first = std::find_if(lines.begin() + 1, lines.end(), [](std::string_view line) {
    return !trimmed(line).empty() && !line.starts_with('#');
  });
  if (first == lines.end()) return 0;
  const std::size_t colon = first->find(fence == "---" ? ':' : '=');
  const bool spaced = trimmed(lines[1]).empty();
  if (colon == std::string_view::npos ||
      (spaced && trimmed(first->substr(0, colon)).find(' ') != std::string_view::npos))
    return 0;
  const auto last = std::find_if(first, lines.end(), [&](std::string_view line) {
    return (line.starts_with(fence) || line.starts_with("...")) && trimmed(line).size() == 3;
  });
  return last == lines.end() ? 0 : static_cast<std::size_t>(last->data() - text.data()) + last->size();
}

bool is_table_underline(std::string_view line) {
  return line.find_first_not_of("|-:> \t") == std::string_view::npos && line.find('|') != std::string_view::npos &&
         line.find('-') != std::string_view::npos && !trimmed(line).starts_with("- ");
}

bool is_times_sign(std::string_view text, std::size_t at) {
  return at > 0 && at + 1 < text.size() && text[at] == '*' && g_ascii_isdigit(text[at - 1]) &&
         g_ascii_isdigit(text[at + 1]);
}

std::string with_marks_mended(std::string_view text) {
  constexpr std::string_view no_break = "\u00A0";
  const auto mended = [&](std::string_view typed) {
    if (is_table_underline(typed)) return replaced(typed, "-", "---");
    std::string line(typed);
    const std::size_t end = line.find_first_not_of("#>-. \t0123456789");
    const bool marked =
        end != std::string::npos && end > 0 && std::string_view("#>-.").find(line[end - 1]) != std::string_view::npos;
    if (marked && typed.substr(end).starts_with(no_break)) line.replace(end, no_break.size(), " ");
    return line;
  };
  return joined(words_for(split(text, '\n'), mended), "\n");
}

std::string without_entities(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t end = text[at] != '&' ? text.size() : name_end(text, at + (text.substr(at, 2) == "&#" ? 2 : 1));
    if (end < text.size() && text[end] == ';') {
      plain += character_of(text.substr(at, end + 1 - at));
      at = end;
    } else {
      plain += text[at];
    }
  }
  return plain;
}

HtmlPiece first_html_piece(std::string_view html) {
  using Sort = HtmlPiece::Sort;
  constexpr std::size_t none = std::string_view::npos;
  if (html.starts_with("<!--")) {
    const std::size_t end = html.find("-->", 2);
    return end == none ? HtmlPiece{Sort::open_comment, html} : HtmlPiece{Sort::comment, html.substr(0, end + 3)};
  }
  if (html.size() > 1 && html[0] == '<' &&
      (g_ascii_isalpha(html[1]) || std::string_view("/!?").find(html[1]) != none)) {
    const std::size_t end = html.find_first_of("<>", 1);
    if (end != none && html[end] == '>')
      return {Sort::tag, html.substr(0, end + 1), lower_case(html.substr(1, name_end(html, 2) - 1))};
  }
  return {Sort::text, html.substr(0, html[0] == '\n' ? 1 : html.find_first_of("<\n", 1))};
}

}  // namespace cagepress::recipe

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/yaml/source.hpp"

namespace cagepress::yaml {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::string_view no_break_space = "\u00A0";

bool blank_at(std::string_view text, std::size_t at) {
  return at >= text.size() || text[at] == ' ' || text[at] == '\t' || text[at] == '\n';
}

std::string single_quoted(std::string_view text) {
  std::string result = "'";
  for (const char c : text) result.append(c == '\'' ? 2 : 1, c);
  return result + "'";
}

bool is_hex_colour(std::string_view word) {
  return (word.size() == 4 || word.size() == 7) && word[0] == '#' &&
         word.find_first_not_of("0123456789abcdefABCDEF", 1) == nowhere;
}

class Mender {
 public:
  Mender(std::string_view text, const std::string& file, Mistakes& mistakes, const IsParagraph& is_paragraph)
      : text_(text), file_(file), mistakes_(mistakes), is_paragraph_(is_paragraph) {}

  Mended run() {
    while (at_ < text_.size()) {
      mend_line();
      copy_to(line_end(at_) + 1);
    }
    return {std::move(result_), std::move(seams_)};
  }

 private:
  enum class Value : std::uint8_t { keyed, item, paragraph };

  std::size_t line_end(std::size_t from) const { return std::min(text_.find('\n', from), text_.size()); }
  std::string_view rest_of_line() const { return text_.substr(at_, line_end(at_) - at_); }
  char next() const { return at_ < text_.size() ? text_[at_] : '\n'; }

  void copy_to(std::size_t end) {
    end = std::min(end, text_.size());
    result_ += text_.substr(at_, end - at_);
    at_ = end;
  }

  void replace_to(std::size_t end, std::string_view replacement) {
    result_ += replacement;
    if (end - at_ != replacement.size()) seams_.push_back({result_.size(), end});
    at_ = end;
  }

  // Returns how many there were. Text pasted from a web page is often indented with no-break spaces.
  std::size_t copy_spaces(bool tabs_too) {
    for (std::size_t count = 0;; ++count) {
      if (next() == ' ' || (tabs_too && next() == '\t')) {
        replace_to(at_ + 1, " ");
      } else if (text_.substr(at_).starts_with(no_break_space)) {
        replace_to(at_ + no_break_space.size(), " ");
      } else {
        return count;
      }
    }
  }

  Place place_of(std::size_t at, std::size_t length = 1) {
    if (!source_) source_.emplace(file_, std::string(text_), Mended{std::string(text_)});
    return source_->place(at, length);
  }

  [[noreturn]] void fail(std::size_t at, std::string message, std::string hint) {
    throw Error(Failure::bad_input, std::move(message), std::move(hint), place_of(at));
  }

  void mend_line() {
    std::size_t indent = copy_spaces(false);
    const std::string_view content = trimmed(rest_of_line());
    if (content.empty() || content.front() == '#') {
      copy_spaces(true);
      return;
    }
    if (content.starts_with("```")) return replace_to(line_end(at_), "");  // Copied along with an example.
    if (next() == '\t') fail(at_, "this line is indented with a tab", "indent with spaces: two for each step");
    std::size_t parent_indent = indent;
    bool has_value = false;
    while (next() == '-' && blank_at(text_, at_ + 1) && !(has_value && at_minus_sign())) {
      parent_indent = indent;
      copy_to(at_ + 1);
      indent += 1 + copy_spaces(true);
      has_value = true;
    }
    const bool under_key = !key_.empty() && (has_value ? parent_indent >= key_indent_ : indent > key_indent_);
    if (under_key && at_paragraph(rest_of_line(), has_value)) {
      return mend_value(has_value ? parent_indent : key_indent_, Value::paragraph);
    }
    const std::size_t start = at_;
    const bool keyed = copy_key(indent == 0);
    if (keyed) {
      parent_indent = key_indent_ = indent;
      key_ = text_.substr(start, text_.find(':', start) - start);
    }
    const bool open = keyed ? next() == '\n' || next() == '#' : under_key;
    if (keyed || has_value || next() == '[' || next() == '{')
      mend_value(parent_indent, keyed ? Value::keyed : Value::item);
    if (!open) key_ = {};
  }

  bool at_paragraph(std::string_view text, bool listed) const {
    return is_paragraph_ && is_paragraph_(key_, text.substr(0, text.find(':')), listed);
  }

  // The second dash of `- -` is a minus sign, not a list within a list.
  bool at_minus_sign() const { return text_.substr(at_, 2) != "- " || blank_at(text_, at_ + 2); }

  bool copy_key(bool at_margin) {
    const std::string_view line = rest_of_line();
    if (line.empty() || line.front() == '[' || line.front() == '{' || curly_close(line, "") != nowhere) return false;
    std::size_t from = 0;
    if (line.front() == '"' || line.front() == '\'') from = line.find(line.front(), 1);
    const std::size_t comment = line.find(" #", from);
    for (std::size_t colon = line.find(':', from); colon < comment; colon = line.find(':', colon + 1)) {
      if (colon > 0 && (blank_at(line, colon + 1) || line.substr(colon + 1).starts_with(no_break_space))) {
        copy_to(at_ + colon + 1);
        copy_spaces(true);
        return true;
      }
    }
    return copy_unspaced_key(line, at_margin);
  }

  // `KIND:sudoku`, but not `http://` or `C:\`. At the margin, where only a key can stand, it may have spaces.
  bool copy_unspaced_key(std::string_view line, bool at_margin) {
    const std::size_t colon = line.find(':');
    if (colon == nowhere || colon < 3 || line.substr(colon + 1, 1) == "/") return false;
    const std::string key = lower_case(line.substr(0, colon));
    const std::string letters = std::string("abcdefghijklmnopqrstuvwxyz-_") + (at_margin ? " " : "");
    if (key[0] < 'a' || key.find_first_not_of(letters) != nowhere) return false;
    copy_to(at_ + colon + 1);
    replace_to(at_, " ");
    return true;
  }

  void mend_value(std::size_t indent, Value sort) {
    const std::string_view line = rest_of_line();
    if (line.empty() || mend_curly(line, "") || (sort == Value::keyed && mend_colour(line)) || line.front() == '#')
      return;
    if (line.front() == '"' || line.front() == '\'') return copy_quoted(indent);
    if (line.front() == '[' || line.front() == '{') return mend_brackets();
    if (line.front() == '|' || line.front() == '>') return copy_to(end_of_indented(indent));
    mend_plain(line, indent, sort == Value::paragraph);
  }

  void mend_plain(std::string_view line, std::size_t indent, bool paragraph) {
    const std::size_t comment = std::min(line.find(" #"), line.find("\t#"));
    const std::string_view value = trimmed(line.substr(0, comment));
    if (value.empty()) return;
    if (comment == value.size() && !blank_at(line, comment + 2) && line[comment + 2] != '#') {
      mistakes_.add({fmt::format("`#` starts a comment, so this reads as {}", cited(value)),
                     fmt::format("to keep all of it, put it in quotes: {}", cited(single_quoted(trimmed(line)))),
                     place_of(at_ + comment + 1, line.size() - comment - 1), true});
    }
    const bool sign_first = std::string_view("*%@`!").find(value.front()) != nowhere ||
                            (std::string_view("-?:").find(value.front()) != nowhere && blank_at(value, 1));
    const std::size_t end = end_of_indented(indent);
    // Lines that follow may carry the text on, or may be keys indented by mistake: only the first can be quoted.
    const std::string_view more = text_.substr(line_end(at_), end - line_end(at_));
    const bool carries_on = comment == nowhere && more.find('#') == nowhere && !holds_key(more, paragraph);
    const bool colon = value.find(": ") != nowhere || value.back() == ':' || (carries_on && more.find(':') != nowhere);
    if (!sign_first && !colon) {
      if (value.front() != '&') copy_to(end);
      return;
    }
    const std::size_t stop = carries_on ? end : at_ + value.size();
    replace_to(stop, single_quoted(trimmed_end(text_.substr(at_, stop - at_))));
  }

  bool holds_key(std::string_view lines, bool paragraph) const {
    return std::ranges::any_of(split(lines, '\n'), [&](std::string_view line) {
      return line.find(':') != nowhere && !(paragraph && at_paragraph(trimmed(line), true));
    });
  }

  static std::string_view trimmed_end(std::string_view text) {
    return text.substr(0, text.find_last_not_of(" \t") + 1);
  }

  // The end of the last line after this one that is indented further than `indent`, blank lines aside.
  std::size_t end_of_indented(std::size_t indent) const {
    std::size_t end = line_end(at_);
    for (std::size_t start = end + 1; start < text_.size(); start = line_end(start) + 1) {
      const std::string_view line = text_.substr(start, line_end(start) - start);
      if (trimmed(line).empty()) continue;
      if (line.find_first_not_of(' ') <= indent) break;
      end = line_end(start);
    }
    return end;
  }

  // Where the quote that opens here closes, or nowhere.
  std::size_t closing_quote(std::size_t limit) const {
    const char quote = next();
    for (std::size_t i = at_ + 1; i < limit; ++i) {
      const bool escape = quote == '"' ? text_[i] == '\\' : text_.substr(i, 2) == "''";
      if (escape) {
        ++i;
      } else if (text_[i] == quote) {
        return i;
      }
    }
    return nowhere;
  }

  void copy_quoted(std::optional<std::size_t> indent) {
    const std::size_t close = closing_quote(indent ? end_of_indented(*indent) : text_.size());
    if (close == nowhere) fail(at_, "this quotation mark is never closed", fmt::format("end the text with {}", next()));
    copy_to(close + 1);
  }

  // Where the curly quote that opens `line` closes, if the value ends there: at the line's end, a comment or a stop.
  static std::size_t curly_close(std::string_view line, std::string_view stops) {
    constexpr std::array<std::string_view, 5> opening{"“", "”", "„", "‘", "’"};
    const auto* found = std::find(opening.begin(), opening.end(), line.substr(0, 3));
    if (found == opening.end()) return nowhere;
    const bool single = found - opening.begin() >= 3;
    for (std::size_t at = 3; at < line.size(); ++at) {
      const std::string_view mark = line.substr(at, 3);
      if (mark != (single ? "’" : "”") && mark != (single ? "‘" : "“")) continue;
      const std::size_t after = line.find_first_not_of(" \t", at + 3);
      if (after == nowhere || line[after] == '#' || line[after] == '\n' || stops.find(line[after]) != nowhere)
        return at;
      if (mark != "’") break;  // That one may be an apostrophe.
    }
    return nowhere;
  }

  bool mend_curly(std::string_view line, std::string_view stops) {
    const std::size_t close = curly_close(line, stops);
    if (close != nowhere) replace_to(at_ + close + 3, single_quoted(line.substr(3, close - 3)));
    return close != nowhere;
  }

  bool mend_colour(std::string_view line) {
    const std::string_view word = line.substr(0, line.find_first_of(" \t\n,]}"));
    if (is_hex_colour(word)) replace_to(at_ + word.size(), single_quoted(word));
    return is_hex_colour(word);
  }

  void mend_brackets() {
    const std::size_t start = at_;
    std::string open;  // The brackets that are still to be closed.
    do {
      if (at_ >= text_.size()) {
        fail(start, "this bracket is never closed", text_[start] == '[' ? "end the list with ]" : "end it with }");
      }
      const char c = next();
      if (c == '[' || c == '{') open += c;
      if (c == ']' || c == '}') open.pop_back();
      if (c == '}') key_ = {};
      if (std::ssize(open) > limits::nesting) {
        fail(at_, fmt::format("this is nested past the limit of {} deep", limits::nesting), "");
      }
      if (std::string_view("[]{},\n").find(c) != nowhere) {
        copy_to(at_ + 1);
      } else if (copy_spaces(true) == 0) {
        mend_item(open.back() == '[');
      }
    } while (!open.empty());
  }

  // One key or value between brackets. Looking only so far ahead keeps a long line linear.
  void mend_item(bool listed) {
    constexpr std::size_t reach = 2000;
    const std::string_view ahead = text_.substr(at_, reach);
    if (mend_curly(ahead, ",]}:") || mend_colour(ahead)) return;
    if (next() == '#') return copy_to(line_end(at_));
    if (next() == '"' || next() == '\'') return copy_quoted(std::nullopt);
    const std::size_t after = std::min(text_.find_first_not_of(' ', at_ + 1), text_.size() - 1);
    const bool alone = text_[after] == ',' || text_[after] == ']';
    if (next() == ':' && !alone) return copy_to(at_ + 1);
    const bool paragraph = listed && at_paragraph(ahead.substr(0, ahead.find_first_of(",]")), true);
    std::size_t end = at_ + 1;
    while (end < text_.size() && std::string_view("[]{},\n").find(text_[end]) == nowhere &&
           (paragraph || text_[end] != ':' || !blank_at(text_, end + 1)) &&
           !(text_[end] == '#' && blank_at(text_, end - 1))) {
      ++end;
    }
    const std::string_view item = trimmed_end(text_.substr(at_, end - at_));
    if (end < text_.size() && text_[end] == '#' && !blank_at(text_, end + 1)) {
      mistakes_.add({fmt::format("`#` starts a comment, so this reads as {}", cited(item)),
                     "to keep all of it, put it in quotes", place_of(end), true});
    }
    if (!listed && text_.substr(end, 1) == ":") key_ = item;
    // yaml-cpp also stops at a question mark between brackets, as in `{blurb: Ready?}`.
    const bool misread =
        std::string_view("*%@`!-:").find(next()) != nowhere || item.find_first_of(paragraph ? "?:" : "?") != nowhere;
    if (misread) return replace_to(at_ + item.size(), single_quoted(item));
    copy_to(end);
  }

  std::string_view text_;
  const std::string& file_;
  Mistakes& mistakes_;
  const IsParagraph& is_paragraph_;
  std::string_view key_;  // The one whose value is being read.
  std::size_t key_indent_ = 0;
  std::optional<Source> source_;
  std::string result_;
  std::vector<Seam> seams_;
  std::size_t at_ = 0;
};

}  // namespace

Mended mend(std::string_view text, const std::string& file, Mistakes& mistakes, const IsParagraph& is_paragraph) {
  return Mender(text, file, mistakes, is_paragraph).run();
}

}  // namespace cagepress::yaml

#include "base/yaml/retype.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace cagepress::yaml {
namespace {

bool has_key(const Extent& entry) { return entry.key_end > entry.lead; }

bool is_spaces(std::string_view text) { return trimmed(replaced(text, "\u00A0", "")).empty(); }

}  // namespace

std::string_view Retyper::between(std::size_t from, std::size_t to) const {
  return from < std::min(to, text_.size()) ? text_.substr(from, to - from) : std::string_view();
}

std::string Retyper::spliced(std::size_t from, std::size_t to, std::string_view typed) const {
  return std::string(between(0, from)).append(typed).append(between(to, text_.size()));
}

// As `spliced`, but a comment later on the line keeps its column.
std::string Retyper::retyped(std::size_t from, std::size_t to, std::string_view typed) const {
  const std::size_t end = line_end(text_, to);
  const std::vector<std::size_t> comments = comments_in(to, end);
  if (comments.empty()) return spliced(from, to, typed);
  std::string result = std::string(between(0, from)).append(typed).append(between(to, comments.front()));
  result.erase(result.find_last_not_of(" \t") + 1);
  result += comment_after(comments.front(), column_at(result, result.size()));
  return result.append(between(end, text_.size()));
}

std::vector<std::size_t> Retyper::comments_in(std::size_t from, std::size_t to) const {
  return {std::ranges::lower_bound(survey_.comments, from),
          std::ranges::lower_bound(survey_.comments, std::max(from, to))};
}

// Each after a line break.
std::string Retyper::comment_lines(const std::vector<std::size_t>& comments, std::size_t column) const {
  std::string lines;
  for (const std::size_t comment : comments)
    lines.append("\n").append(column, ' ').append(between(comment, line_end(text_, comment)));
  return lines;
}

// With the spaces that take it from `column` to its own.
std::string Retyper::comment_after(std::size_t comment, std::size_t column) const {
  const std::size_t least = between(0, comment).ends_with("  ") ? 2 : 1;
  const std::size_t own = column_at(text_, comment);
  return std::string(own > column ? own - column : least, ' ').append(between(comment, line_end(text_, comment)));
}

// Nothing unless the line holds a comment alone.
std::optional<std::size_t> Retyper::comment_column(std::size_t line) const {
  const std::vector<std::size_t> comments = comments_in(line, line_end(text_, line));
  if (comments.empty() || !starts_line(comments.front())) return std::nullopt;
  return column_at(text_, comments.front());
}

bool Retyper::starts_line(std::size_t at) const { return is_spaces(between(line_start(text_, at), at)); }

bool Retyper::is_blank(std::size_t line) const {
  return line < text_.size() && is_spaces(between(line, line_end(text_, line)));
}

std::size_t Retyper::next_line(std::size_t at) const { return std::min(line_end(text_, at) + 1, text_.size()); }

// The start of the comments that stand right above an entry. An item that was commented out is not about the next.
std::size_t Retyper::top_of(const Extent& entry) const {
  const std::size_t own = line_start(text_, entry.lead);
  std::size_t top = own;
  while (top > 0) {
    const std::size_t line = line_start(text_, top - 1);
    const std::optional<std::size_t> column = comment_column(line);
    if (!column || *column > column_at(text_, entry.lead)) break;
    if (trimmed(trimmed(between(line, top)).substr(1)).starts_with("- ")) return own;
    top = line;
  }
  return top;
}

// The start of the line after an entry, and after any comments that are indented under it.
std::size_t Retyper::foot_of(const Extent& entry) const {
  std::size_t foot = next_line(entry.end);
  while (comment_column(foot).value_or(0) > column_at(text_, entry.lead)) foot = next_line(foot);
  return foot;
}

std::optional<std::size_t> Retyper::comma_after(const Extent& entry) const {
  for (std::size_t at = entry.end; at < text_.size(); ++at) {
    if (text_[at] == ',') return at;
    if (text_[at] == ']' || text_[at] == '}') break;
    if (text_[at] == '#') at = line_end(text_, at);
  }
  return std::nullopt;
}

// Whether no two entries share a line, nor any with a bracket or with the dash of a list around them.
bool Retyper::has_own_lines(const Extent& parent) const {
  return !parent.children.empty() && std::ranges::all_of(parent.children, [&](const Extent& entry) {
    const std::string_view rest = between(entry.end, line_end(text_, entry.end));
    const std::string_view after = trimmed(rest.substr(0, rest.find('#')));
    return starts_line(entry.lead) && (after.empty() || after == ",");
  });
}

std::optional<std::string> Retyper::replace(const Extent& old, const Node& value, const Style& style,
                                            bool keep_all) const {
  if (old.in_brackets) {
    if ((has_lines(value) && !style.all_quoted) || (keep_all && !comments_in(old.start, old.end).empty()))
      return std::nullopt;
    const std::string gap = !has_key(old) || old.start > old.opened ? "" : old.opened > old.key_end ? " " : ": ";
    return retyped(old.start, old.end, gap + typed_in_brackets(value, style));
  }
  if (old.opened == old.lead) return std::nullopt;

  const std::size_t column = column_at(text_, old.lead);
  std::string typed = typed_after(value, !has_key(old), column, style);
  const std::size_t head_end = line_end(text_, old.opened);
  const bool is_block = old.form == Extent::Form::block;
  if (typed.starts_with(' ') && !is_block && old.start < head_end && old.start > old.opened)
    typed.replace(0, 1, between(old.opened, old.start));

  std::size_t end = line_end(text_, old.end);
  std::vector<std::size_t> kept = comments_in(old.opened, is_block && !keep_all ? old.start : end);
  const std::size_t first_break = std::min(typed.find('\n'), typed.size());
  std::string head = typed.substr(0, first_break);
  if (!kept.empty() && kept.front() < head_end) {
    // In `title: Sudoku #1`, the comment was meant as text, which it now becomes.
    const bool taken_in = kept.front() == old.end + 1 && value.text.ends_with(between(old.end, head_end));
    if (!taken_in) head += comment_after(kept.front(), column_at(text_, old.opened) + characters_in(head));
    kept.erase(kept.begin());
  }
  const std::string body = typed.substr(first_break);
  // The blank lines that `|+` kept in the old text go with it, but for one.
  if (old.form == Extent::Form::lines && between(old.start, old.start + 3).find('+') != std::string_view::npos) {
    while (is_blank(end + 1) && is_blank(next_line(end + 1))) end = line_end(text_, end + 1);
  }
  return spliced(old.opened, end,
                 value.is_text() ? head + body + comment_lines(kept, column)
                                 : head + comment_lines(kept, column + style.map_indent) + body);
}

std::string Retyper::rename(const Extent& value, const std::string& key, const Style& style) const {
  return retyped(value.lead, value.key_end, typed_key(key, style));
}

std::optional<std::string> Retyper::insert(const Extent& parent, std::size_t position, const Node& value,
                                           const Style& style) const {
  const bool item = value.key.empty();
  const std::string key = item ? "" : typed_key(value.key, style) + ":";
  if (parent.form == Extent::Form::brackets) {
    if (has_lines(value) && !style.all_quoted) return std::nullopt;
    const std::string entry = (item ? "" : key + " ") + typed_in_brackets(value, style);
    if (parent.children.empty()) return retyped(parent.start + 1, parent.start + 1, entry);
    if (!has_own_lines(parent)) return insert_between(parent, position, entry);
    const Extent& last = parent.children.back();
    if (comma_after(last) || position < parent.children.size()) return insert_line(parent, position, entry + ",", item);
    return insert_line(parent, position, entry, item).insert(last.end, ",");
  }
  if (parent.form == Extent::Form::pair) return std::nullopt;
  const std::size_t column = parent.children.empty() ? 0 : column_at(text_, parent.children.front().lead);
  const std::string entry = (item ? "-" : key) + typed_after(value, item, column, style);
  if (parent.children.empty()) {
    const std::size_t end = std::min(text_.find("\n..."), text_.size() - 1) + 1;  // That line closes a document.
    return spliced(end, end, entry + "\n");
  }
  const Extent& first = parent.children.front();
  if (position > 0 || starts_line(first.lead)) return insert_line(parent, position, entry, item);
  return spliced(first.lead, first.lead, entry + "\n" + std::string(column, ' '));
}

std::string Retyper::insert_line(const Extent& parent, std::size_t position, const std::string& entry,
                                 bool item) const {
  const std::vector<Extent>& entries = parent.children;
  const std::string line = std::string(column_at(text_, entries.front().lead), ' ') + entry + "\n";
  // Items that stand apart get a blank line too. One item alone shows that by the line before it.
  const bool apart =
      item && is_blank(entries.size() > 1 ? foot_of(entries.front())
                                          : line_start(text_, std::max<std::size_t>(top_of(entries.front()), 1) - 1));
  const std::string gap = apart ? "\n" : "";
  if (position > 0) {
    const std::size_t foot = foot_of(entries[position - 1]);
    return spliced(foot, foot, gap + line);
  }
  // The comment that opens a file is about all of it.
  const std::size_t top = top_of(entries.front());
  const std::size_t at = top == 0 ? line_start(text_, entries.front().lead) : top;
  return spliced(at, at, line + gap);
}

std::string Retyper::insert_between(const Extent& parent, std::size_t position, const std::string& entry) const {
  const std::vector<Extent>& entries = parent.children;
  const bool stacked = entries.size() > 1 && std::all_of(entries.begin() + 1, entries.end(),
                                                         [&](const Extent& one) { return starts_line(one.lead); });
  const std::string comma = stacked ? ",\n" + std::string(column_at(text_, entries.back().lead), ' ') : ", ";
  if (position < entries.size()) return retyped(entries[position].lead, entries[position].lead, entry + comma);
  return retyped(entries.back().end, entries.back().end, comma + entry);
}

std::optional<std::string> Retyper::remove(const Extent& parent, std::size_t position) const {
  const std::vector<Extent>& entries = parent.children;
  const Extent& entry = entries[position];
  const bool last = position + 1 == entries.size();
  if (parent.form == Extent::Form::pair) return std::nullopt;
  if (parent.form == Extent::Form::brackets) {
    if (!has_own_lines(parent)) return remove_between(parent, position);
    std::string result = remove_lines(entry, position == 0, last);
    const std::optional<std::size_t> comma = position > 0 ? comma_after(entries[position - 1]) : std::nullopt;
    return last && comma && !comma_after(entry) && *comma < result.size() ? result.erase(*comma, 1) : result;
  }
  if (starts_line(entry.lead)) return remove_lines(entry, position == 0, last);
  return last ? std::nullopt : std::optional(remove_from_dash(entry, entries[position + 1]));
}

// The comments above a key stay, for they are often other settings, commented out.
std::string Retyper::remove_lines(const Extent& entry, bool first, bool last) const {
  std::size_t from = has_key(entry) ? line_start(text_, entry.lead) : top_of(entry);
  std::size_t to = has_key(entry) && entry.form != Extent::Form::block ? next_line(entry.end) : foot_of(entry);
  const std::size_t above = from == 0 ? 0 : line_start(text_, from - 1);
  const bool blank_above = from > 0 && is_blank(above);
  if (is_blank(to) && (blank_above || (first && !last && !comment_column(above)))) {
    to = next_line(to);
  } else if (blank_above && last && (to == text_.size() || !has_key(entry))) {
    from = above;
  }
  return spliced(from, to, "");
}

// The next entry takes over the dash.
std::string Retyper::remove_from_dash(const Extent& entry, const Extent& next) const {
  const std::size_t line = line_start(text_, entry.lead);
  const std::string_view dash = between(line, entry.lead);
  const std::string comments =
      comment_lines(comments_in(next_line(entry.end), next.lead), column_at(text_, line + dash.find('-')));
  return spliced(line, next.lead, (comments.empty() ? "" : comments.substr(1) + "\n").append(dash));
}

std::string Retyper::remove_between(const Extent& parent, std::size_t position) const {
  const std::vector<Extent>& entries = parent.children;
  const Extent& entry = entries[position];
  if (position + 1 < entries.size() && comments_in(entry.end, entries[position + 1].lead).empty())
    return retyped(entry.lead, entries[position + 1].lead, "");
  if (position > 0 && comments_in(entries[position - 1].end, entry.lead).empty())
    return retyped(entries[position - 1].end, entry.end, "");
  const std::optional<std::size_t> comma = comma_after(entry);
  return comma ? spliced(entry.lead, *comma + 1, between(entry.end, *comma)) : spliced(entry.lead, entry.end, "");
}

// The items change places, and what stands between them stays.
std::optional<std::string> Retyper::move(const Extent& parent, std::size_t from, std::size_t to) const {
  const bool lined = has_own_lines(parent);
  if (!lined && parent.form != Extent::Form::brackets) return std::nullopt;
  std::vector<Stretch> places;
  std::vector<std::string> items;
  for (const Extent& item : parent.children) {
    places.push_back(lined ? Stretch{top_of(item), foot_of(item)} : Stretch{item.lead, item.end});
    items.emplace_back(between(places.back().from, places.back().to));
  }
  const std::size_t last = items.size() - 1;
  const Extent& closing = parent.children.back();
  if (lined && closing.in_brackets && std::max(from, to) == last && !comma_after(closing))
    items.back().insert(std::min(closing.end - places.back().from, items.back().size()), ",");
  std::string moved = std::move(items[from]);
  items.erase(items.begin() + static_cast<std::ptrdiff_t>(from));
  items.insert(items.begin() + static_cast<std::ptrdiff_t>(to), std::move(moved));
  std::string typed = items.front();
  for (std::size_t i = 1; i <= last; ++i) typed.append(between(places[i - 1].to, places[i].from)).append(items[i]);
  return spliced(places.front().from, places.back().to, typed);
}

}  // namespace cagepress::yaml

#include "base/yaml/extent.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "base/yaml/source.hpp"

namespace cagepress::yaml {
namespace {

// The parser tells only where things start. This finds their ends in the mended text, which is plain YAML.
class Surveyor {
 public:
  explicit Surveyor(const Source& source) : source_(source), text_(source.mended()) {}

  Survey run(const Node& root) {
    Extent extent;
    if (!root.is_empty()) {
      extent.lead = extent.key_end = extent.opened = root.mark.offset;
      measure(root, extent);
    }
    pass(text_.size(), text_.size());
    move_to_typed(extent);
    return {std::move(extent), std::move(comments_)};
  }

 private:
  char at(std::size_t offset) const { return offset < text_.size() ? text_[offset] : '\n'; }
  bool is_any(std::size_t offset, std::string_view set) const { return set.find(at(offset)) != std::string_view::npos; }

  // Notes the comments before a key or a scalar, and steps over it.
  void pass(std::size_t start, std::size_t end) {
    for (; passed_ < start; ++passed_) {
      if (at(passed_) != '#') continue;
      comments_.push_back(source_.typed_offset(passed_));
      passed_ = line_end(text_, passed_);
    }
    passed_ = std::max(passed_, end);
  }

  std::size_t next_token(std::size_t from) const {
    while (from < text_.size() && is_any(from, " \t\n#")) from = at(from) == '#' ? line_end(text_, from) : from + 1;
    return from;
  }

  std::size_t end_of_quoted(std::size_t start) const {
    for (std::size_t i = start + 1; i < text_.size(); ++i) {
      if (at(start) == '"' ? at(i) == '\\' : text_.substr(i, 2) == "''") {
        ++i;
      } else if (at(i) == at(start)) {
        return i + 1;
      }
    }
    return text_.size();
  }

  std::size_t end_in_brackets(std::size_t start) const {
    if (is_any(start, "'\"")) return end_of_quoted(start);
    std::size_t end = start;
    for (std::size_t i = start; i < text_.size() && !is_any(i, ",[]{}"); ++i) {
      if (at(i) == '#' && i > end) break;
      if (!is_any(i, " \t\n")) end = i + 1;
    }
    return end;
  }

  // `next_key` bounds text that runs on past commas.
  void measure(const Node& node, Extent& extent, std::size_t next_key = 0) {
    if (node.is_empty()) {
      const std::size_t next = next_token(extent.opened);
      const bool tilde = at(next) == '~' && is_any(next + 1, " \n,]}");
      extent.start = tilde ? next : extent.opened;
      extent.end = tilde ? next + 1 : extent.opened;
      return;
    }
    extent.start = extent.end = node.mark.offset;
    if (node.is_text()) return measure_text(node, extent, next_key);
    extent.form = is_any(extent.start, "[{") ? Extent::Form::brackets
                  : extent.in_brackets       ? Extent::Form::pair
                                             : Extent::Form::block;
    if (extent.form == Extent::Form::brackets) ++extent.end;
    for (std::size_t i = 0; i < node.children.size(); ++i) {
      Extent child{.in_brackets = extent.form != Extent::Form::block};
      node.is_map() ? find_key(node.children[i], child) : find_item(node.children[i], extent, child);
      const std::size_t bound = i + 1 < node.children.size() ? node.children[i + 1].key_mark.offset : text_.size();
      measure(node.children[i], child, node.is_map() && extent.form == Extent::Form::brackets ? bound : 0);
      extent.end = child.end;
      extent.children.push_back(std::move(child));
    }
    if (extent.form == Extent::Form::brackets) extent.end = past_closing(extent.end);
  }

  void measure_text(const Node& node, Extent& extent, std::size_t next_key) {
    const std::size_t start = extent.start;
    if (is_any(start, "|>")) {
      extent.form = Extent::Form::lines;
      const std::size_t header_end = line_end(text_, start);
      extent.end = line_end(text_, end_of_words(text_, header_end, node.text));
      pass(start, start);
      return pass(header_end, extent.end);
    }
    extent.end = extent.in_brackets     ? end_in_brackets(start)
                 : is_any(start, "'\"") ? end_of_quoted(start)
                                        : end_of_words(text_, start, node.text);
    while (at(next_token(extent.end)) == ',') {
      const std::size_t piece = next_token(next_token(extent.end) + 1);
      if (piece >= next_key || is_any(piece, ",[]{}")) break;
      extent.end = end_in_brackets(piece);
    }
    pass(start, extent.end);
  }

  void find_key(const Node& node, Extent& extent) {
    extent.lead = node.key_mark.offset;
    extent.key_end =
        is_any(extent.lead, "'\"") ? end_of_quoted(extent.lead) : end_of_words(text_, extent.lead, node.key);
    pass(extent.lead, extent.key_end);
    const std::size_t colon = next_token(extent.key_end);
    extent.opened = at(colon) == ':' ? colon + 1 : extent.key_end;
  }

  void find_item(const Node& node, const Extent& list, Extent& extent) const {
    if (extent.in_brackets) {
      extent.lead = extent.key_end = extent.opened = node.mark.offset;
      return;
    }
    std::size_t dash = list.start;
    if (!list.children.empty()) {
      // A repeated key, which the tree lacks, may stand between two items.
      const std::size_t column = column_at(text_, list.start);
      dash = next_token(list.end);
      while (dash < text_.size() && (at(dash) != '-' || column_at(text_, dash) != column))
        dash = next_token(line_end(text_, dash));
    }
    extent.lead = extent.key_end = dash;
    extent.opened = dash + 1;
  }

  std::size_t past_closing(std::size_t from) const {
    for (int depth = 1; depth > 0 && (from = next_token(from)) < text_.size();) {
      if (is_any(from, "[{")) ++depth;
      if (is_any(from, "]}")) --depth;
      from = std::max(from + 1, end_in_brackets(from));
    }
    return from;
  }

  void move_to_typed(Extent& extent) const {
    // Whatever a parser of odd YAML reports, the offsets stay in order and within the text.
    std::size_t least = 0;
    for (std::size_t* offset : {&extent.lead, &extent.key_end, &extent.opened, &extent.start, &extent.end})
      least = *offset = std::max(least, source_.typed_offset(std::min(*offset, text_.size())));
    for (Extent& child : extent.children) move_to_typed(child);
  }

  const Source& source_;
  std::string_view text_;
  std::size_t passed_ = 0;
  std::vector<std::size_t> comments_;
};

}  // namespace

Survey survey(const Node& root) { return Surveyor(*root.mark.source).run(root); }

std::size_t end_of_words(std::string_view text, std::size_t from, std::string_view words) {
  constexpr std::string_view blanks = " \t\n";
  for (const char c : words) {
    if (blanks.find(c) != std::string_view::npos) continue;
    const std::size_t next = text.find_first_not_of(blanks, from);
    if (next == std::string_view::npos) break;
    from = next + 1;
  }
  return from;
}

std::size_t line_start(std::string_view text, std::size_t at) { return at == 0 ? 0 : text.rfind('\n', at - 1) + 1; }

std::size_t line_end(std::string_view text, std::size_t at) { return std::min(text.find('\n', at), text.size()); }

std::size_t column_at(std::string_view text, std::size_t at) {
  const std::size_t start = line_start(text, at);
  return characters_in(text.substr(start, at - start));
}

}  // namespace cagepress::yaml

#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/yaml/extent.hpp"
#include "base/yaml/write.hpp"

namespace cagepress::yaml {

/// Makes the keystrokes for one change to a text that ends with a line break, and gives the new text: or nothing, where
/// the whole list or map would have to be typed again. `Editor` checks what they come to.
class Retyper {
 public:
  Retyper(std::string_view text, const Survey& survey) : text_(text), survey_(survey) {}

  /// The comment beside its key stays. Those within it stay too if `keep_all`, on lines of their own.
  std::optional<std::string> replace(const Extent& old, const Node& value, const Style& style, bool keep_all) const;
  /// In a map, `value` has its key.
  std::optional<std::string> insert(const Extent& parent, std::size_t position, const Node& value,
                                    const Style& style) const;
  std::optional<std::string> remove(const Extent& parent, std::size_t position) const;
  std::optional<std::string> move(const Extent& parent, std::size_t from, std::size_t to) const;
  std::string rename(const Extent& value, const std::string& key, const Style& style) const;

 private:
  struct Stretch {
    std::size_t from = 0;
    std::size_t to = 0;
  };

  std::string_view between(std::size_t from, std::size_t to) const;
  std::string spliced(std::size_t from, std::size_t to, std::string_view typed) const;
  std::string retyped(std::size_t from, std::size_t to, std::string_view typed) const;

  std::vector<std::size_t> comments_in(std::size_t from, std::size_t to) const;
  std::string comment_lines(const std::vector<std::size_t>& comments, std::size_t column) const;
  std::string comment_after(std::size_t comment, std::size_t column) const;
  std::optional<std::size_t> comment_column(std::size_t line) const;

  bool starts_line(std::size_t at) const;
  bool is_blank(std::size_t line) const;
  std::size_t next_line(std::size_t at) const;
  std::size_t top_of(const Extent& entry) const;
  std::size_t foot_of(const Extent& entry) const;
  std::optional<std::size_t> comma_after(const Extent& entry) const;
  bool has_own_lines(const Extent& parent) const;

  std::string insert_line(const Extent& parent, std::size_t position, const std::string& entry, bool item) const;
  std::string insert_between(const Extent& parent, std::size_t position, const std::string& entry) const;
  std::string remove_lines(const Extent& entry, bool first, bool last) const;
  std::string remove_from_dash(const Extent& entry, const Extent& next) const;
  std::string remove_between(const Extent& parent, std::size_t position) const;

  std::string_view text_;
  const Survey& survey_;
};

}  // namespace cagepress::yaml

#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "base/yaml/document.hpp"

namespace cagepress::yaml {

/// How a value is typed.
struct Style {
  enum class Shape : std::uint8_t { fitting, block, brackets };

  Shape shape = Shape::fitting;  ///< Of a list or a map. What fits is brackets for a few words, and else a block.
  bool all_quoted = false;       ///< Otherwise only text that needs it.
  std::size_t map_indent = 2;    ///< Of keys, from the key above them.
  std::size_t list_indent = 2;   ///< Of dashes, likewise.
};

/// Whether any text in it has line breaks to keep. That is typed under `|`, which cannot stand between brackets.
bool has_lines(const Node& node);

std::string typed_key(const std::string& key, const Style& style);

/// On one line, as it stands between brackets.
std::string typed_in_brackets(const Node& node, const Style& style);

/// What follows the colon of a key that stands at `column`, or the dash of an `item`. It has no final line break.
std::string typed_after(const Node& node, bool item, std::size_t column, const Style& style);

}  // namespace cagepress::yaml

#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/yaml/document.hpp"

namespace cagepress::yaml {

/// Where a node stands in the text as it was typed, in bytes.
struct Extent {
  enum class Form : std::uint8_t {
    scalar,    ///< Or nothing at all.
    lines,     ///< Text under `|` or `>`. It ends with its last line that is not blank.
    block,     ///< Keys or dashes, one under another.
    brackets,  ///< `[a, b]` or `{a: b}`.
    pair,      ///< The map in `[a: b]`.
  };

  Form form = Form::scalar;
  bool in_brackets = false;
  std::size_t lead = 0;     ///< Its key or its dash, or else its start.
  std::size_t key_end = 0;  ///< Its lead, if it has no key.
  std::size_t opened = 0;   ///< Just after the colon or the dash.
  std::size_t start = 0;
  std::size_t end = 0;
  std::vector<Extent> children{};  ///< As the node's.
};

/// Where everything stands in a document.
struct Survey {
  Extent root{};
  std::vector<std::size_t> comments{};  ///< Each one's `#`, in order.
};

/// For the root that `parse` gave.
Survey survey(const Node& root);

/// Where `words` end if they are typed from `from` on, with any white space between them.
std::size_t end_of_words(std::string_view text, std::size_t from, std::string_view words);

/// The line that holds an offset. Its end is at its line break.
std::size_t line_start(std::string_view text, std::size_t at);
std::size_t line_end(std::string_view text, std::size_t at);
/// The characters before an offset on its line.
std::size_t column_at(std::string_view text, std::size_t at);

}  // namespace cagepress::yaml

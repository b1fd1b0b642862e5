#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

/// What md4c leaves to us in a Markdown file: front matter, short underlines, HTML and its entities.
namespace cagepress::recipe {

/// How many bytes at the start of `text` are YAML or TOML front matter.
std::size_t front_matter_size(std::string_view text);

/// Whether this is the line under a table's head, such as `|---|--:|`.
bool is_table_underline(std::string_view line);

/// Whether a `*` stands there between two digits.
bool is_times_sign(std::string_view text, std::size_t at);

/// With three dashes for each in such lines, since GitHub takes `|-|-|` and md4c 0.4 does not. A no-break space after
/// the mark of a heading, an item or a quotation, as some keyboards type it, becomes a plain one.
std::string with_marks_mended(std::string_view text);

/// With a character for each entity, such as `&copy;` and `&#169;`.
std::string without_entities(std::string_view text);

struct HtmlPiece {
  enum class Sort : std::uint8_t { text, comment, open_comment, tag };
  Sort sort = Sort::text;
  std::string_view source{};  ///< Text ends with its line. An open comment takes all that is left.
  std::string name{};         ///< A tag's, in lower case: `br`, `/script`.
};

/// The piece that `html` starts with. `html` is not empty, and nor is the piece.
HtmlPiece first_html_piece(std::string_view html);

}  // namespace cagepress::recipe

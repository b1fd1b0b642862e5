#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace cagepress::notation {

/// A place in a text, by lines. Copy it to look ahead.
class Lines {
 public:
  explicit Lines(std::string_view text);

  bool done() const { return start_ >= text_.size(); }
  /// From 1.
  int number() const { return number_; }
  /// What is left of the current line, as typed; "" at the end.
  std::string_view raw() const { return text_.substr(start_, end_ - start_); }
  /// The same without white space at either end.
  std::string_view line() const;
  /// That made `plain`; "" if it is too long for a row of a typed grid.
  std::string row() const;
  /// Everything from here to the end of the text.
  std::string_view rest() const { return text_.substr(start_); }

  /// Moves to the next line.
  void advance();
  /// Moves on by `count` bytes of `rest()`.
  void advance_bytes(std::size_t count);
  /// Moves past a gap of up to three empty lines. The bound keeps looking ahead cheap.
  void skip_gap();
  /// Moves to the next empty line.
  void skip_paragraph();

 private:
  void find_end();

  std::string_view text_;
  std::size_t start_ = 0;
  std::size_t end_ = 0;
  int number_ = 1;
};

/// No row of a typed grid is longer, so a longer line need not be taken apart to find out.
inline constexpr std::size_t longest_row = 4096;

/// What may set apart the cells of a typed Sudoku.
inline constexpr std::string_view between_cells = " \t,;|!:+[]\"";

inline bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
inline bool is_letter(char c) { return is_lower(c) || (c >= 'A' && c <= 'Z'); }
inline bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }
inline bool contains(std::string_view text, char c) { return text.find(c) != std::string_view::npos; }
inline bool made_of(std::string_view text, std::string_view allowed) {
  return text.find_first_not_of(allowed) == std::string_view::npos;
}
bool has_digit(std::string_view text);
bool has_letter(std::string_view text);

/// The parts of `text` between any of the `separators`, without empty ones.
std::vector<std::string_view> words_of(std::string_view text, std::string_view separators = " \t");

/// Without a pair of double quotes around it, as a spreadsheet adds.
std::string_view unquoted(std::string_view text);

/// What a spreadsheet's field holds, without spaces, quotes or the `.0` that a data frame gives a whole number.
std::string_view cell_in_field(std::string_view field);

/// `line` with the signs that typesetters and word processors use turned into the ASCII that people type: `|` and
/// `-` for drawn lines, `+` for their joints, `#` for shading, `*`, `/`, and plain digits and spaces.
std::string plain(std::string_view line);

/// A row of a grid without the remark after it, if a sign such as `#`, `//`, `<-` or `(` opens one.
std::string_view before_remark(std::string_view row);

/// The same for a grid whose cells are never letters, in which any word opens a remark too.
std::string_view before_words(std::string_view row);

/// Whether a plain line only draws a rule across a grid.
bool is_rule(std::string_view line);

/// The start of `text` in backticks, for a message.
std::string excerpt(std::string_view text);

/// With each `%41` of a web address turned into its byte. It comes back as it is if that would not be UTF-8.
std::string percent_decoded(std::string_view text);

}  // namespace cagepress::notation

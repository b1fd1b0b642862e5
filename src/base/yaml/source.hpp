#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/yaml/document.hpp"

namespace cagepress::yaml {

/// The end of a stretch that mending made longer or shorter, as an offset in each text.
struct Seam {
  std::size_t mended = 0;
  std::size_t typed = 0;
};

struct Mended {
  std::string text{};
  std::vector<Seam> seams{};  ///< In order.
};

/// A file as it was typed and as it was parsed. Mending keeps the lines, so a place in one is a place in the other.
class Source {
 public:
  Source(std::string file, std::string typed, Mended mended);
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;

  std::string_view mended() const { return mended_; }
  /// Where an offset in the mended text stands in the typed one. It must not be inside a value that was mended.
  std::size_t typed_offset(std::size_t offset) const;
  /// Of bytes in the mended text. It quotes the line as typed.
  Place place(std::size_t offset, std::size_t length) const;

 private:
  std::string file_;
  std::string typed_;
  std::string mended_;
  std::vector<Seam> seams_;
  std::vector<std::string_view> typed_lines_;
  std::vector<std::string_view> mended_lines_;
};

/// Quotes the values that people type in good faith and YAML would refuse or change: curly quotes, `*`, `#ff0000`,
/// `Sudoku: The Book`. Every line keeps its number. Warns where `#` cuts text short. Throws Error for what yaml-cpp
/// reports badly or not at all: tabs, a quote or bracket left open, and brackets nested past the limit.
Mended mend(std::string_view text, const std::string& file, Mistakes& mistakes, const IsParagraph& is_paragraph);

}  // namespace cagepress::yaml

#pragma once

#include "graphics/artwork/pdf_parts.hpp"

namespace cagepress::artwork {

/// The part of a PDF's graphics state that sets letters.
struct TextStyle {
  std::shared_ptr<PdfFont> font{};
  double size = 0;
  double letter_space = 0;
  double word_space = 0;
  double stretch = 1;
  double leading = 0;
  double rise = 0;
  int mode = 0;
};

/// Follows where a content stream's letters fall.
class TextCursor {
 public:
  /// Whether the instruction is one that places or styles text, the choice of a font aside.
  bool obey(std::string_view name, const std::vector<Object>& operands, TextStyle& style);
  /// Moves past the letters of an instruction that shows text, and returns their ink. `style` must have a font.
  std::optional<frame::Box> show(std::string_view name, const std::vector<Object>& operands, TextStyle& style);
  /// From the places of that ink to the stream's own.
  const frame::Matrix& line() const { return line_; }

 private:
  void start_line(const frame::Matrix& line);
  void next_line(double x, double y);
  void measure(const std::string& codes, const TextStyle& style, std::optional<frame::Box>& ink);

  frame::Matrix line_;
  double advance_ = 0;  // Along that line.
};

}  // namespace cagepress::artwork

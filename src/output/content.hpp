#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

class Buffer;

/// The content streams of PDF pages. qpdf is for one thread, so they are taken from it packed, and worked on here.
namespace cagepress::output {

/// The data of a stream, as qpdf gives it.
std::string_view view_of(const Buffer& buffer);

/// Steps through a stream an instruction at a time. It copies nothing, which qpdf's tokenizer does for every token.
class Instructions {
 public:
  explicit Instructions(std::string_view content) : content_(content) {}

  /// False at the end.
  bool next();

  std::string_view name() const { return name_; }
  /// As written, without the brackets of arrays.
  const std::vector<std::string_view>& operands() const { return operands_; }
  /// Throws std::runtime_error if there is no such operand.
  double number(std::size_t index) const;
  /// All of it, with the white space before it.
  std::string_view text() const { return content_.substr(start_, at_ - start_); }

 private:
  std::string_view content_;
  std::size_t start_ = 0;
  std::size_t at_ = 0;
  std::string_view name_;
  std::vector<std::string_view> operands_;
};

/// The bytes of an operand written as `(text)` or `<74657874>`.
std::string string_bytes(std::string_view operand);

/// Pages are handled this many at a time, which bounds memory and keeps the threads busy.
inline constexpr int batch_of_pages = 32;

}  // namespace cagepress::output

#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cagepress::output {

/// The container of a PDF: numbered objects, and the table that finds them.
class PdfFile {
 public:
  explicit PdfFile(std::string_view version);

  /// The number of an object that will be `set` later.
  int reserve();
  void set(int object, std::string_view value);
  int add(std::string_view value);
  /// `packed` is from `deflated`; `entries` are any more for the stream's dictionary.
  int add_stream(std::string_view packed, std::string_view entries = {});
  /// `info` is 0 if there is none.
  std::string finish(int catalogue, int info) &&;

 private:
  std::string bytes_;
  std::vector<std::size_t> offsets_;
};

std::string deflated(std::string_view bytes);

/// `12 0 R`
std::string reference(int object);

/// UTF-8 as the hexadecimal digits of UTF-16.
std::string utf16_digits(std::string_view text);

/// Any text as a PDF string, in which no character has a meaning of its own.
std::string pdf_text(std::string_view text);

}  // namespace cagepress::output

#include "base/files/decode.hpp"

#include <glib.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "cagepress/error.hpp"

namespace cagepress::files {
namespace {

std::string converted(std::string_view bytes, const char* encoding, const std::string& file) {
  gsize length = 0;
  const std::unique_ptr<char, void (*)(gpointer)> text(
      g_convert(bytes.data(), static_cast<gssize>(bytes.size()), "UTF-8", encoding, nullptr, &length, nullptr), g_free);
  if (!text) throw Error(Failure::bad_input, "this is not a text file", "save it as UTF-8 text", {file});
  return {text.get(), length};
}

// Without a byte order mark, UTF-16 shows in the zero half of its first character.
const char* wide_encoding(std::string_view bytes) {
  if (bytes.size() < 2) return nullptr;
  if (bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0)) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0)) return "UTF-16BE";
  return nullptr;
}

void unify_line_ends(std::string& text) {
  if (text.find('\r') == std::string::npos) return;
  std::size_t kept = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\r' && i + 1 < text.size() && text[i + 1] == '\n') continue;
    text[kept++] = text[i] == '\r' ? '\n' : text[i];
  }
  text.resize(kept);
}

}  // namespace

std::string display_name(const std::filesystem::path& path) { return path == "-" ? "standard input" : path.string(); }

bool is_utf8(std::string_view text) {
  return text.empty() || g_utf8_validate(text.data(), static_cast<gssize>(text.size()), nullptr) != 0;
}

std::string decode_text(std::string bytes, const std::string& file) {
  if (const char* encoding = wide_encoding(bytes)) bytes = converted(bytes, encoding, file);
  if (const std::size_t zero = bytes.find('\0'); zero != std::string::npos) {
    const int line = 1 + static_cast<int>(std::count(bytes.data(), bytes.data() + zero, '\n'));
    throw Error(Failure::bad_input, "this is not a text file: it holds a zero byte",
                "save it as plain text, or as CSV from a spreadsheet", {file, line});
  }
  // A program that does not know the mark keeps it as text, and may save another before it.
  std::size_t marks = 0;
  while (std::string_view(bytes).substr(marks).starts_with("\xEF\xBB\xBF")) marks += 3;
  bytes.erase(0, marks);
  if (!is_utf8(bytes)) bytes = converted(bytes, "WINDOWS-1252", file);
  unify_line_ends(bytes);
  return bytes;
}

std::string decode_damaged_text(std::string bytes, const std::string& file) {
  if (!bytes.starts_with("\xFF\xFE")) std::replace(bytes.begin(), bytes.end(), '\0', '?');
  return decode_text(std::move(bytes), file);
}

std::string composed(std::string_view text) {
  // Combining marks start at U+0300.
  const bool plain = std::all_of(text.begin(), text.end(), [](unsigned char byte) { return byte < 0xCC; });
  if (plain || !is_utf8(text)) return std::string(text);
  gchar* normal = g_utf8_normalize(text.data(), static_cast<gssize>(text.size()), G_NORMALIZE_NFC);
  std::string result(normal);
  g_free(normal);
  return result;
}

}  // namespace cagepress::files

#include "base/files/decode.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "base/text.hpp"

namespace cagepress::files {
namespace {

constexpr const char* how_to_save =
    "save it as UTF-8: choose CSV UTF-8 in a spreadsheet's Save As, or the encoding UTF-8 in a text editor's";

std::string converted(std::string_view bytes, const char* encoding, const std::string& file) {
  gsize length = 0;
  const std::unique_ptr<char, void (*)(gpointer)> text(
      g_convert(bytes.data(), static_cast<gssize>(bytes.size()), "UTF-8", encoding, nullptr, &length, nullptr), g_free);
  if (!text) throw Error(Failure::bad_input, "this is not a text file, or not one in UTF-8", how_to_save, {file});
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

int line_at(std::string_view text, std::size_t offset) {
  return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

// The first few names or phrases that hold a guessed letter. One alone might happen to be right.
std::vector<std::string> guessed_passages(std::string_view bytes) {
  constexpr std::size_t most_passages = 4;
  constexpr std::size_t reach = 24;
  constexpr std::string_view ends = "\n\t,;:|\"";
  std::vector<std::string> passages;
  for (std::size_t at = 0; at < bytes.size() && passages.size() < most_passages; ++at) {
    if (static_cast<unsigned char>(bytes[at]) < 0x80) continue;
    std::size_t start = at - std::min(at, reach);
    start += bytes.substr(start, at - start).find_last_of(ends) + 1;
    const std::string_view onwards = bytes.substr(at, reach);
    at += std::min(onwards.find_first_of(ends), onwards.size()) - 1;
    passages.push_back(
        fmt::format("`{}`", converted(trimmed(bytes.substr(start, at + 1 - start)), "WINDOWS-1252", "")));
  }
  passages.erase(std::unique(passages.begin(), passages.end()), passages.end());
  return passages;
}

Diagnostic guess_warning(std::string_view bytes, const std::string& file) {
  const char* stray = nullptr;
  g_utf8_validate(bytes.data(), static_cast<gssize>(bytes.size()), &stray);
  return {
      "this file is not UTF-8, so it was read as Windows-1252, which gives " + listed(guessed_passages(bytes), "and"),
      fmt::format("to be sure of every letter, {}", how_to_save),
      {file, line_at(bytes, stray - bytes.data())},
      true};
}

}  // namespace

std::string display_name(const std::filesystem::path& path) { return path == "-" ? "standard input" : path.string(); }

bool is_utf8(std::string_view text) {
  return text.empty() || g_utf8_validate(text.data(), static_cast<gssize>(text.size()), nullptr) != 0;
}

std::string decode_text(std::string bytes, const std::string& file, std::vector<Diagnostic>* warnings) {
  if (const char* encoding = wide_encoding(bytes)) bytes = converted(bytes, encoding, file);
  if (const std::size_t zero = bytes.find('\0'); zero != std::string::npos) {
    throw Error(Failure::bad_input, "this is not a text file: it holds a zero byte",
                "save it as plain text, or as CSV from a spreadsheet", {file, line_at(bytes, zero)});
  }
  // A program that does not know the mark keeps it as text, and may save another before it.
  std::size_t marks = 0;
  while (std::string_view(bytes).substr(marks).starts_with("\xEF\xBB\xBF")) marks += 3;
  bytes.erase(0, marks);
  unify_line_ends(bytes);
  if (is_utf8(bytes)) return bytes;
  std::string text = converted(bytes, "WINDOWS-1252", file);
  if (warnings != nullptr) warnings->push_back(guess_warning(bytes, file));
  return text;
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

std::vector<std::string> plain_words(std::string_view text) {
  using Text = std::unique_ptr<char, void (*)(gpointer)>;
  if (text.empty() || !is_utf8(text)) return {};
  const Text lower(g_utf8_casefold(text.data(), static_cast<gssize>(text.size())), g_free);
  const Text apart(g_utf8_normalize(lower.get(), -1, G_NORMALIZE_NFD), g_free);
  std::vector<std::string> words(1);
  for (const char* at = apart.get(); *at != '\0'; at = g_utf8_next_char(at)) {
    if (g_unichar_isalnum(g_utf8_get_char(at)) != FALSE) {
      words.back().append(at, g_utf8_next_char(at) - at);
    } else if (g_unichar_ismark(g_utf8_get_char(at)) == FALSE && !words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

}  // namespace cagepress::files

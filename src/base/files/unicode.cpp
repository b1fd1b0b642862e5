#include "base/files/unicode.hpp"

#include <glib.h>

#include <algorithm>

#include "base/files/decode.hpp"

namespace cagepress::files {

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

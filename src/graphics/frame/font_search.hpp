#pragma once

#include <glib.h>

#include <memory>
#include <string>
#include <string_view>

#include "graphics/frame/font.hpp"

namespace cagepress::frame {

/// A word in one script that a font cannot print.
struct WantedWord {
  std::u32string_view letters{};
  GUnicodeScript script = G_UNICODE_SCRIPT_COMMON;  ///< Han stands for all of Chinese, Japanese and Korean.
  std::string_view region{};                        ///< Whose forms of Han: SC, TC, JP or KR.
};

/// Finds fonts for words. It reads the system's list only when no bundled font will do. For one thread at a time.
class FontSearch {
 public:
  FontSearch();
  ~FontSearch();

  /// The font nearest in style to `like` that has the whole word and may be embedded: a bundled one, or else one of the
  /// system's. Null if there is none.
  Font find(const WantedWord& word, const Font& like);

 private:
  struct Shelf;
  std::unique_ptr<Shelf> shelf_;
};

/// The Debian package that has a font for this script.
std::string_view package_for(GUnicodeScript script);

}  // namespace cagepress::frame

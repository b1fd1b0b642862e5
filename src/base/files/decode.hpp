#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "cagepress/error.hpp"

namespace cagepress::files {

/// Valid UTF-8 with `\n` line ends and no byte order mark, from UTF-8, UTF-16 or else Windows-1252, with any line
/// ends. Throws Error, naming `file`, if the bytes are not text. Windows-1252 is only a guess, so it adds a warning
/// that shows what was read.
std::string decode_text(std::string bytes, const std::string& file, std::vector<Diagnostic>* warnings = nullptr);

/// The same, with `?` for each zero byte, so that a reader can report the damage that a crash leaves on its own line.
std::string decode_damaged_text(std::string bytes, const std::string& file);

bool is_utf8(std::string_view text);

/// What messages call the file: its path as given, or "standard input".
std::string display_name(const std::filesystem::path& path);

/// With accents joined to their letters (NFC), so that a name is the same however it was typed. Text that is not
/// UTF-8 comes back as it is.
std::string composed(std::string_view text);

/// The runs of letters and digits in UTF-8 text, in lower case and without accents: "Prénom(s)" gives `prenom` and `s`.
std::vector<std::string> plain_words(std::string_view text);

}  // namespace cagepress::files

#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace cagepress::files {

/// Valid UTF-8 with `\n` line ends and no byte order mark, from UTF-8, UTF-16 or else Windows-1252, with any line
/// ends. Throws Error, naming `file`, if the bytes are not text.
std::string decode_text(std::string bytes, const std::string& file);

/// The same, with `?` for each zero byte, so that a reader can report the damage that a crash leaves on its own line.
std::string decode_damaged_text(std::string bytes, const std::string& file);

bool is_utf8(std::string_view text);

/// What messages call the file: its path as given, or "standard input".
std::string display_name(const std::filesystem::path& path);

/// With accents joined to their letters (NFC), so that a name is the same however it was typed. Text that is not
/// UTF-8 comes back as it is.
std::string composed(std::string_view text);

}  // namespace cagepress::files

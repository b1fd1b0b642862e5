#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace cagepress::files {

/// The bytes of a file, or of standard input for `-`. Throws Error if it cannot be read or is longer than `limit`.
/// `what` names the sort of file in messages: "recipe".
std::string read_bytes(const std::filesystem::path& path, std::int64_t limit, std::string_view what);

/// Valid UTF-8 with `\n` line ends and no byte order mark, from UTF-8, UTF-16 or else Windows-1252, with any line
/// ends. Throws Error, naming `file`, if the bytes are not text.
std::string decode_text(std::string bytes, const std::string& file);

/// `read_bytes`, then `decode_text`.
std::string read_text(const std::filesystem::path& path, std::int64_t limit, std::string_view what);

bool is_utf8(std::string_view text);

/// What messages call the file: its path as given, or "standard input".
std::string display_name(const std::filesystem::path& path);

}  // namespace cagepress::files

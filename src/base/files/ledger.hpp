#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace cagepress::files {

/// A file that a build wrote.
struct Written {
  std::string relative{};  ///< To the output folder, with `/`.
  std::uint64_t sum = 0;   ///< Its checksum.
  std::string recipe{};    ///< As a path from the output folder. Empty if release 1.0 wrote it.
};

/// The hidden list `.NAME.written` in an output folder.
using Ledger = std::vector<Written>;

/// Whatever the file says, only names that a recipe called `name` could write are returned.
Ledger read_ledger(const std::filesystem::path& folder, const std::string& name);
void write_ledger(const std::filesystem::path& folder, const std::string& name, const Ledger& ledger);

/// The NAME of each ledger in the folder.
std::vector<std::string> ledger_names(const std::filesystem::path& folder);

/// Nothing for a link, or anything else that is not a readable file.
std::optional<std::uint64_t> checksum_of_file(const std::filesystem::path& path);

}  // namespace cagepress::files

#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

struct zip;

namespace cagepress::zips {

/// A ZIP in memory. Its names match in any letter case.
class Archive {
 public:
  /// `bytes` must outlive it. Nothing if they are not a ZIP.
  static std::optional<Archive> open(std::string_view bytes);

  /// What an entry claims to unpack to. Nothing if there is none.
  std::optional<std::uint64_t> size_of(const std::string& name) const;
  /// Nothing if it is damaged, or is not of the size that it claims.
  std::optional<std::string> read(const std::string& name) const;

 private:
  std::shared_ptr<zip> zip_;
};

/// The bytes of a ZIP of these files, each with its name there. Throws Error if one cannot be read.
std::string packed(const std::vector<std::pair<std::filesystem::path, std::string>>& files);

}  // namespace cagepress::zips

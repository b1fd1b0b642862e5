#pragma once

#include <cstdint>
#include <optional>
#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "base/limits.hpp"
#include "base/zip/zip.hpp"
#include "cagepress/error.hpp"

namespace cagepress::table {

/// A zip of XML parts that point to each other, as Office saves it.
class Package {
 public:
  struct Link {
    std::string id{};
    std::string type{};  ///< The last word of its address: `worksheet`.
    std::string part{};
  };

  /// `bytes` must outlive it. Throws Error, naming `file`, if they are not a zip.
  Package(std::string_view bytes, std::string file);

  /// Empty if there is no such part. Elements and attributes are named without their prefixes. Throws Error if it is
  /// damaged, or takes what has been unpacked past the limit.
  pugi::xml_document read(const std::string& part);
  /// What a part points to; for "", what the package does.
  std::vector<Link> links_of(const std::string& part);

  /// Counts bytes towards the limit. Throws Error past it.
  void spend(std::uint64_t bytes);

  Error damaged() const;
  Error foreign() const;

 private:
  std::string file_;
  std::optional<zips::Archive> zip_;
  std::uint64_t bytes_left_ = limits::unpacked_workbook_bytes;
};

}  // namespace cagepress::table

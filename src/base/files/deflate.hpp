#pragma once

#include <cstdint>
#include <string>
#include <string_view>

/// zlib's format, which PDF calls Flate and browsers "deflate".
namespace cagepress::files {

enum class Packing : std::uint8_t { quickest, smallest };

std::string deflated(std::string_view bytes, Packing packing);

/// For streams of our own making: it sets no limit on their size. Throws std::runtime_error for a damaged one.
std::string inflated(std::string_view packed);

}  // namespace cagepress::files

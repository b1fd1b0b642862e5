#pragma once

#include <string>
#include <string_view>

#include "cagepress/error.hpp"

namespace cagepress::recipe {

/// An ISBN of 13 or 10 digits as it should be printed: without the word ISBN, and with a plain hyphen wherever the
/// user put a separator. Throws Error at `place` if its length or check digit is wrong.
std::string parse_isbn(std::string_view text, const Place& place = {});

}  // namespace cagepress::recipe

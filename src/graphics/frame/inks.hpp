#pragma once

#include <string>
#include <string_view>

namespace cagepress::frame {

/// As `inks_of_pixels`, but greys take the profile's inks like any colour. Black ink alone is paler than those, and
/// would show as a blotch wherever a photograph passes through grey.
std::string inks_of_photograph(std::string_view pixels);

}  // namespace cagepress::frame

#pragma once

#include <array>
#include <string_view>
#include <utility>

namespace cagepress::frame {

/// The names that mean a shade for print, with its hex digits. Any other name means what it does on the web.
inline constexpr std::array<std::pair<std::string_view, std::string_view>, 20> colour_names{{
    {"black", "000000"},  {"white", "ffffff"},  {"grey", "808080"},   {"gray", "808080"},   {"cream", "fbf3df"},
    {"red", "c1272d"},    {"maroon", "7a1f2b"}, {"orange", "f28c28"}, {"gold", "e0b040"},   {"yellow", "ffd23f"},
    {"green", "2e7d4f"},  {"olive", "6b7a32"},  {"teal", "14747e"},   {"blue", "1f5fa8"},   {"navy", "16294d"},
    {"purple", "5e3a87"}, {"pink", "f2a0b8"},   {"brown", "6b4226"},  {"silver", "c0c0c0"}, {"turquoise", "35b8b2"},
}};

}  // namespace cagepress::frame

#pragma once

#include <string>
#include <string_view>

namespace cagepress::notation {

/// The JSON that the JavaScript library lz-string packed into this Base64. Throws Refusal if it is damaged, or
/// unpacks to more than the limit on a line.
std::string lz_string_unpacked(std::string_view base64);

}  // namespace cagepress::notation

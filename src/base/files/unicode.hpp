#pragma once

#include <string>
#include <string_view>

namespace cagepress::files {

/// With accents joined to their letters (NFC), so that a name is the same however it was typed. Text that is not
/// UTF-8 comes back as it is.
std::string composed(std::string_view text);

}  // namespace cagepress::files

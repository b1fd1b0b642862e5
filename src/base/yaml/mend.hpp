#pragma once

#include <string>
#include <string_view>

#include "base/yaml/document.hpp"

namespace cagepress::yaml {

/// Quotes the values that people type in good faith and YAML would refuse or change: curly quotes, `*`, `#ff0000`,
/// `Sudoku: The Book`. Every line keeps its number. Warns where `#` cuts text short. Throws Error for what yaml-cpp
/// reports badly or not at all: tabs, a quote or bracket left open, and brackets nested past the limit.
std::string mend(std::string_view text, const std::string& file, Mistakes& mistakes);

}  // namespace cagepress::yaml

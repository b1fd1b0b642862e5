#pragma once

#include <string>

#include "frame/frame.hpp"

namespace cagepress::output {

/// The bytes of a PNG file, which records `dpi` unless that is 0.
std::string png_file(const frame::Image& image, int dpi);

}  // namespace cagepress::output

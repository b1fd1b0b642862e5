#pragma once

#include <cstdint>
#include <map>

#include "output/written.hpp"

namespace cagepress::output {

/// Cairo knows only RGB. This says which colour each `0xRRGGBB` that it was given stands for.
using Swatches = std::map<std::uint32_t, frame::Colour>;

}  // namespace cagepress::output

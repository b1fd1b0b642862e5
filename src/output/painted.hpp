#pragma once

#include <cstdint>
#include <map>

#include "frame/geometry.hpp"

/// What painting finds out, and later steps need.
namespace cagepress::output {

/// Where read-back is to look for a grid.
struct GridPlace {
  frame::GridTag tag{};
  frame::Matrix to_page{};  ///< From the corner of its first cell to the corner of the trim.
};

/// Cairo knows only RGB. This says which colour each `0xRRGGBB` that it was given stands for.
using Swatches = std::map<std::uint32_t, frame::Colour>;

}  // namespace cagepress::output

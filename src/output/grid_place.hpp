#pragma once

#include "graphics/frame/frame.hpp"
#include "graphics/frame/geometry.hpp"

namespace cagepress::output {

/// Where read-back is to look for a grid. Besides the bytes, it is all that the proof learns from the writer.
struct GridPlace {
  frame::GridTag tag{};
  frame::Matrix to_page{};  ///< From the corner of its first cell to the corner of the trim.
};

}  // namespace cagepress::output

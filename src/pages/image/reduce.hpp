#pragma once

#include "graphics/frame/frame.hpp"

namespace cagepress::pages {

/// The frame with every length, type size and line width multiplied by `factor`.
frame::Frame reduced(frame::Frame frame, double factor);

}  // namespace cagepress::pages

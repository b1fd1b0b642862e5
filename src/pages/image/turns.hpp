#pragma once

#include <vector>

#include "pages/image/parts.hpp"
#include "pages/lesson/walkthrough.hpp"

namespace cagepress::pages::image {

/// What a class sees and reads at one moment.
struct View {
  graphics::Overlay position{};
  Commentary said{};
};

/// One step at the whiteboard. The question shows where to look, and nothing that the step finds.
struct Turn {
  View question{};
  View answer{};
};

/// Where to look for a step, and what to find there.
std::string question_about(const words::Names& names, const Step& step);

/// A turn for each step, or one for a mistake. Candidates stay pencilled in from one turn to the next.
std::vector<Turn> turns_of(const Walkthrough& walkthrough, const words::Language& language);

}  // namespace cagepress::pages::image

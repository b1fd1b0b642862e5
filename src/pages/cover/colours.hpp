#pragma once

#include <vector>

#include "graphics/frame/colour.hpp"
#include "recipe/contents.hpp"

namespace cagepress::pages::cover {

struct Colours {
  frame::Colour background{};
  frame::Colour accent{};
  frame::Colour text{};       ///< On the background.
  frame::Colour lead{};       ///< For a second voice on the background: the accent, if it can be read there.
  frame::Colour on_accent{};  ///< For words on the accent.
  frame::Colour paper{};      ///< Of the puzzles.
  frame::Colour ink{};        ///< Of their lines and clues.
  frame::Colour strong{};     ///< For large words on the paper: the most colourful that can be read there.
};

/// The user's colours, and others that stand out against them. Warns if the user's text would be hard to read.
/// A design that is `on_paper` takes a very pale background for its paper, and the accent in its place.
Colours choose_colours(const recipe::Recipe& recipe, bool on_paper, std::vector<Diagnostic>& warnings);

/// As `frame::blend`, but a colour given as inks is mixed as inks, so that its shades match it on the press.
frame::Colour mixed(frame::Colour from, frame::Colour to, double share);

}  // namespace cagepress::pages::cover

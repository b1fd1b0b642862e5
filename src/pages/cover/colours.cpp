#include "pages/cover/colours.hpp"

#include <fmt/format.h>

#include <cmath>
#include <initializer_list>

namespace cagepress::pages::cover {
namespace {

constexpr frame::Colour near_black{0x16, 0x18, 0x1d};

// WCAG's least contrast for large type.
constexpr double legible_contrast = 3;

// The first choice with this contrast against `ground`; failing all, white or black.
frame::Colour standing_out(frame::Colour ground, double contrast, std::initializer_list<frame::Colour> choices) {
  for (const frame::Colour choice : choices) {
    if (frame::contrast(choice, ground) >= contrast) return choice;
  }
  return frame::contrast(frame::white, ground) >= frame::contrast(near_black, ground) ? frame::white : near_black;
}

Colours completed(const std::vector<frame::Colour>& given, const edition::CoverColours& theme) {
  Colours colours{.background = given.empty() ? theme.background : given[0]};
  const frame::Colour ground = colours.background;
  colours.accent = given.size() > 1 ? given[1] : standing_out(ground, 1.8, {theme.accent, theme.background});
  colours.text = given.size() > 2
                     ? given[2]
                     : standing_out(ground, given.empty() ? legible_contrast : 4, {theme.text, theme.background});
  colours.lead = frame::contrast(colours.accent, ground) >= 4 ? colours.accent : colours.text;
  colours.on_accent = standing_out(colours.accent, 3.4, {frame::white, ground, colours.text});
  colours.paper = frame::contrast(colours.text, frame::white) < 1.2 ? colours.text : frame::white;
  colours.ink = standing_out(colours.paper, 9, {ground, colours.text, colours.accent});
  colours.strong = standing_out(colours.paper, 3.4, {ground, colours.text, colours.accent});
  return colours;
}

}  // namespace

Colours choose_colours(const recipe::Recipe& recipe, bool on_paper, std::vector<Diagnostic>& warnings) {
  const edition::CoverColours& theme = recipe.edition.theme.cover;
  Colours colours = completed(recipe.book().cover->colours, theme);
  const frame::Colour ground = colours.background;
  if (on_paper && frame::contrast(ground, frame::white) < 1.25) {
    colours = completed({colours.accent, colours.text}, theme);
    colours.paper = ground;
  } else if (frame::contrast(colours.text, ground) < legible_contrast) {
    warnings.push_back(
        {fmt::format("text in {} will be hard to read on {}", frame::hex(colours.text), frame::hex(ground)),
         "leave out the third colour, and one that stands out is chosen", recipe.place_of("cover.colours"), true});
  }
  return colours;
}

frame::Colour mixed(frame::Colour from, frame::Colour to, double share) {
  frame::Colour colour = frame::blend(from, to, share);
  if (!from.inks) return colour;
  const frame::Inks target = frame::inks_of(to);
  frame::Inks inks = *from.inks;
  for (std::size_t plate = 0; plate < inks.size(); ++plate) {
    inks[plate] = static_cast<std::uint8_t>(std::lround(inks[plate] + (target[plate] - inks[plate]) * share));
  }
  colour.inks = inks;
  return colour;
}

}  // namespace cagepress::pages::cover

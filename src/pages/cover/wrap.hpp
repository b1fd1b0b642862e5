#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "pages/cover/colours.hpp"
#include "puzzles/model/verified.hpp"
#include "recipe/contents.hpp"

namespace cagepress::pages::cover {

/// What the parts of a cover are drawn from. Positions run from the top left corner of the trimmed back.
struct Wrap {
  const recipe::Recipe& recipe;
  std::span<const Numbered> puzzles;
  Length spine{};
  Colours colours{};
  const edition::Edition& edition = recipe.edition;
  const edition::CoverRules& rules = edition.printer.cover;

  edition::Design design() const { return edition.theme.design; }
  frame::Box back() const { return frame::box_at({}, recipe.paper); }
  frame::Box front() const { return frame::box_at({recipe.paper.width + spine, {}}, recipe.paper); }
  /// The whole sheet, bleed included.
  frame::Box sheet() const { return frame::Box{{}, {}, front().right, front().bottom}.inset(-rules.bleed); }
  /// A point on a 6×9 in cover, scaled to this one.
  Length unit() const { return points(std::min(recipe.paper.width / inches(6), recipe.paper.height / inches(8.2))); }
  /// From the trim and the folds to any words.
  Length margin() const { return std::max(rules.safety + points(3), unit() * 36); }

  /// A theme's style at `units`, never under the smallest type.
  frame::TextStyle style(edition::Type type, double units, frame::Colour colour) const {
    frame::TextStyle text = edition.style(type);
    text.size = std::max(edition.smallest_type(), unit() * units);
    text.colour = colour;
    return text;
  }
};

/// The background of the whole sheet: a quiet pattern of cages in shades of one colour.
void draw_ground(frame::Frame& sheet, const Wrap& wrap);
/// Where the band of colour along the foot begins.
Length band_top(const Wrap& wrap);
/// With that band, which the back is drawn over.
void draw_front(frame::Frame& sheet, const Wrap& wrap, std::vector<Diagnostic>& warnings);
void draw_back(frame::Frame& sheet, const Wrap& wrap);

/// A puzzle on a card at most `side` across, in the cover's colours. If `begun`, some of its digits are written in.
/// Nothing if it cannot be legible at that size.
std::optional<frame::Frame> puzzle_card(const Wrap& wrap, const Verified& verified, Length side, bool begun);

/// The front's picture, all within `room`: a puzzle on a pile of others, a pencil, and a seal with their number.
void draw_still_life(frame::Frame& sheet, const Wrap& wrap, frame::Box room);

}  // namespace cagepress::pages::cover

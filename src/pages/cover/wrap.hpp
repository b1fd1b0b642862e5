#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "pages/cover/colours.hpp"
#include "puzzles/model/verified.hpp"
#include "recipe/contents.hpp"

namespace cagepress::pages::cover {

/// What the parts of a cover are drawn from. Positions run from the top left corner of the trimmed back, or of a
/// hardcover's back board.
struct Wrap {
  const recipe::Recipe& recipe;
  std::span<const Numbered> puzzles;
  Length spine_width{};
  std::vector<Diagnostic>& warnings;
  Colours colours{};
  const recipe::Cover& cover = recipe.book().cover.value();
  edition::Edition edition = recipe.edition.in_black();  ///< A cover is the same whatever the ink inside.
  const edition::CoverRules& rules = recipe.edition.printer.cover;

  /// The theme's manner, which shapes corners and bullets whatever the cover's design.
  edition::Design manner() const { return edition.theme.design; }
  Extent board() const { return {recipe.paper.width + rules.board.width, recipe.paper.height + rules.board.height}; }
  frame::Box spine() const { return frame::box_at({board().width, {}}, {spine_width, board().height}); }
  /// The faces, which stop short of a hardcover's hinges.
  frame::Box back() const { return {{}, {}, board().width - rules.hinge, board().height}; }
  frame::Box front() const { return {spine().right + rules.hinge, {}, spine().right + board().width, board().height}; }
  frame::Box trim() const { return {{}, {}, front().right, front().bottom}; }
  /// The whole sheet, bleed included.
  frame::Box sheet() const { return trim().inset(-rules.bleed); }
  /// The whole width of the sheet, between two heights.
  frame::Box across(Length top, Length bottom) const { return {sheet().left, top, sheet().right, bottom}; }
  /// The spine and this much of each face, from top to bottom of the sheet.
  frame::Box round_spine(Length back_part, Length front_part) const {
    return {back().right - back_part, sheet().top, front().left + front_part, sheet().bottom};
  }
  /// The space that the printer keeps for the barcode.
  frame::Box barcode() const {
    const frame::Point end{back().right - rules.barcode_margin,
                           back().bottom - std::max(rules.barcode_margin, rules.barcode_foot)};
    return {end.x - rules.barcode.width, end.y - rules.barcode.height, end.x, end.y};
  }

  /// A point on a 6×9 in cover, scaled to this one.
  Length unit() const { return points(std::min(back().width() / inches(6), back().height() / inches(8.2))); }
  /// From the trim and the folds to any words: `units`, or more if the printer needs it.
  Length margin(double units = 36) const { return std::max(rules.safety + points(3), unit() * units); }
  /// Whether the title and the picture stand side by side.
  bool wide() const { return front().inset(margin()).width() > front().inset(margin()).height() * 1.15; }

  /// `text` at `units`, never under the smallest type.
  frame::TextStyle resized(frame::TextStyle text, double units, frame::Colour colour) const {
    text.size = std::max(edition.smallest_type(), unit() * units);
    text.colour = colour;
    return text;
  }
  frame::TextStyle style(edition::Type type, double units, frame::Colour colour) const {
    return resized(edition.style(type), units, colour);
  }
};

}  // namespace cagepress::pages::cover

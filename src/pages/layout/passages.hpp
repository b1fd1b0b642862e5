#pragma once

#include <optional>

#include "pages/layout/flow.hpp"
#include "recipe/prose.hpp"

/// How the user's prose looks.
namespace cagepress::pages {

struct ProseLook {
  const edition::Edition& edition;
  frame::TextStyle style;
  Extent room;  ///< No picture or row of a table is taller.
  Length gap;   ///< Between paragraphs.
  frame::Align align = frame::Align::left;
  /// The depth that its highest headings have among a book's own. Nothing for plain bold ones.
  std::optional<int> heading_depth{};
};

/// Throws Error, at the passage's line, if one cannot be set.
Blocks set_passages(const recipe::Prose& prose, const ProseLook& look);

/// A short text as one frame, with its paragraphs `gap` apart.
frame::Frame set_prose(const recipe::Prose& prose, const edition::Edition& edition, const frame::TextStyle& style,
                       Length width, Length gap);

/// A picture at 300 dpi or finer, or a QR code, over its caption and centred in a frame as wide as `room`.
frame::Frame set_illustration(const recipe::Illustration& picture, const ProseLook& look, Extent room);

/// A block for each row of a table within `width`, with the head above the first of each page.
Blocks set_table(const recipe::Passage& table, const ProseLook& look, Length width);

}  // namespace cagepress::pages

#pragma once

#include <string>
#include <vector>

#include "cagepress/error.hpp"
#include "graphics/frame/frame.hpp"

namespace cagepress::recipe {

/// A picture, or one page of a PDF, that the recipe names.
struct ArtPage {
  /// For a book, as large as the trim and ready to stand at its corner, on a page with no folio or running head. For a
  /// cover, the art alone, at any size: see `place_art`. A PDF's blank page has no items.
  frame::Frame frame{};
  std::string name{};  ///< As messages name it: "`map.png`", "page 2 of `advert.pdf`".
  Place place{};
};

/// "6.125 × 9.250in (1838 × 2775 pixels)", for messages.
std::string art_size(Extent size);

/// Paints finished art over all of `bled`, which is the part of a cover that `trim` bounds and its bleed. The art keeps
/// its proportions, and the excess is cut off. Warns if that is much, if it will look soft, or if a PDF changes size.
void place_art(frame::Frame& sheet, const ArtPage& art, frame::Box trim, frame::Box bled,
               std::vector<Diagnostic>& warnings);

/// Warns if `image`, printed `width` wide, has under 300 pixels to the inch. `name` is as in "the logo".
void warn_if_soft(const frame::Image& image, Length width, const std::string& name, const Place& place,
                  std::vector<Diagnostic>& warnings);

}  // namespace cagepress::recipe

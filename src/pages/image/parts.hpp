#pragma once

#include <string>

#include "graphics/draw/grid.hpp"
#include "graphics/frame/text.hpp"
#include "pages/image/look.hpp"

/// What pictures and slides are both made of.
namespace cagepress::pages::image {

/// Throws Error (unmet), naming a size that works, if the look leaves under 2 pt or 2 pixels for a row or column.
void require_more_than_specks(const Puzzle& puzzle, const Look& look);

/// The frame with every length, type size and line width multiplied by `factor`.
frame::Frame scaled(frame::Frame frame, double factor);
/// The same, as large as fits in `room`.
frame::Frame scaled_to_fit(frame::Frame frame, Extent room);

void place_centred(frame::Frame& page, frame::Frame part, const frame::Box& room);

/// A lesson's position as it is seen from afar, on its whole grid. Only a very large one keeps its window.
graphics::Overlay framed(const Puzzle& puzzle, graphics::Overlay position);

/// For a grid that is drawn small and enlarged, to which the limits of print do not apply.
edition::Edition for_enlarging(edition::Edition edition);

/// A position that fills `room`, but for any outline. Its cells stay still from one position to the next.
frame::Frame steady_grid(const Puzzle& puzzle, const graphics::Overlay& position, Extent room,
                         const edition::Edition& edition);

/// One of the theme's styles at about `size`, however small that is.
frame::TextStyle style_at(const edition::Edition& edition, edition::Type type, Length size);

/// What is said about a position, in plain text with a paragraph to a line. Any part may be empty.
struct Commentary {
  std::string heading{};
  std::string body{};
  std::string key{};  ///< To the marks on the grid.
};

/// Ranged left, with a body of about `size`.
frame::Frame set_commentary(const Commentary& said, Length size, Length width, const edition::Edition& edition);

}  // namespace cagepress::pages::image

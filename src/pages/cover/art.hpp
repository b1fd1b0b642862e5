#pragma once

#include <optional>

#include "graphics/draw/grid.hpp"
#include "pages/cover/wrap.hpp"

/// The pictures that designs share. A grid is always whole, and shows its clues and never a digit of its answer.
namespace cagepress::pages::cover {

inline frame::Point centre_of(const frame::Box& box) {
  return {(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}
/// The side of the upright square that holds a turned square of side 1.
double spread_of(double degrees);
/// Turned clockwise about its middle, which is at `centre`.
void place_about(frame::Frame& sheet, frame::Frame part, frame::Point centre, double degrees = 0);
/// The same with a shadow, for a card that lies on the colour `ground`.
void place_with_shadow(frame::Frame& sheet, const Wrap& wrap, frame::Frame card, frame::Point centre, double degrees,
                       frame::Colour ground);

/// The five dark squares of a chessboard of three by three.
void add_checks(frame::Path& path, frame::Point corner, Length square);

frame::Frame plain_card(const Wrap& wrap, Extent size, frame::Colour colour);
/// A puzzle on a card at most `side` across, in the cover's colours. Nothing if its clues would be too small to print.
std::optional<frame::Frame> sample_card(const Wrap& wrap, const Verified& verified, Length side);
/// The same, but a grid too fine for its clues shows its pattern alone.
frame::Frame puzzle_card(const Wrap& wrap, const Verified& verified, Length side);
/// As that, with no card.
frame::Frame bare_grid(const Wrap& wrap, const Puzzle& puzzle, const graphics::Overlay& position, Length side);
/// The puzzle that makes the best picture.
const Verified& best_puzzle(const Wrap& wrap);

/// The number of puzzles above the word for them.
frame::Frame count_words(const Wrap& wrap, frame::Colour colour);
/// Those words on a disc of the accent colour.
frame::Frame count_seal(const Wrap& wrap);
/// Lying flat, with its point at the left.
frame::Frame pencil(const Wrap& wrap, Length length);
/// The cover's logo on white, within `room`.
frame::Frame logo_plate(const Wrap& wrap, Extent room);

/// Shows the user's `art` whole in `room`, if there is any. Returns whether the room is free, and large enough, for a
/// design's own picture. Throws Error if it is too small for the user's.
bool offer_to_own_art(frame::Frame& sheet, const Wrap& wrap, frame::Box room);

}  // namespace cagepress::pages::cover

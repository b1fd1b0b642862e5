#include <algorithm>
#include <array>

#include "graphics/draw/layers.hpp"
#include "graphics/frame/text.hpp"

namespace cagepress::graphics {
namespace {

using Shaped = std::shared_ptr<const frame::Run>;

// Centred by its own ink across, and by the font's figures down, so that a row of them shares a baseline.
frame::Point centred(const frame::Run& run, const FigureInk& ink, frame::Point middle, Length size) {
  return {middle.x - size * ((run.ink.left + run.ink.right).pt / 2), middle.y + size * ((ink.above - ink.below) / 2)};
}

class Figures {
 public:
  explicit Figures(const GridSetup& setup) : setup_(setup), m_(setup.measures), ink_(setup.lettering.digit) {}

  frame::Frame set() {
    frame_.items.reserve(setup_.lettering.clues.size() + setup_.regions.size());
    for (const ShapedClue& clue : setup_.lettering.clues) {
      if (!setup_.clues || !setup_.shows(clue.cell)) continue;
      frame_.items.emplace_back(has_runs(setup_.puzzle.kind) ? run_total(clue) : cage_clue(clue));
    }
    const std::vector<std::uint8_t> ringed = setup_.marked(Mark::ring);
    for (Cell cell = 0; cell < std::ssize(ringed); ++cell) {
      if (setup_.shows(cell) && !setup_.is_block(cell)) set_cell(cell, ringed[cell] != 0);
    }
    const Length strike = setup_.overlay.from_afar ? m_.ring_line * 0.85 : m_.cage_line * 1.1;
    frame_.stroke(std::move(strikes_), {strike, setup_.marks}, frame::Role::candidate);
    frame_.stroke(std::move(rings_), {m_.ring_line, setup_.marks}, frame::Role::highlight);
    return std::move(frame_);
  }

 private:
  frame::Text cage_clue(const ShapedClue& clue) const {
    const Length size = std::min(m_.clue_size, m_.clue_room / clue.run->ink.width().pt);
    const frame::Point offset{m_.edge - size * clue.run->ink.left.pt, m_.edge + size * setup_.lettering.clue.above};
    return {clue.run, setup_.corner(clue.cell) + offset, size, setup_.palette.clues, frame::Role::clue};
  }

  frame::Text run_total(const ShapedClue& clue) const {
    const FigureInk& ink = setup_.lettering.clue;
    // Nearer to the side where its run begins.
    const Length spare = spare_in_triangle(m_, setup_.lettering);
    frame::Point middle{m_.edge + spare * (clue.across ? 0.2 : 0.45) + m_.clue_size * (ink.width / 2),
                        m_.edge + spare * (clue.across ? 0.45 : 0.2) + m_.clue_size * (ink.height() / 2)};
    Length& mirrored = clue.across ? middle.x : middle.y;
    mirrored = m_.cell - mirrored;
    return {clue.run, centred(*clue.run, ink, setup_.corner(clue.cell) + middle, m_.clue_size), m_.clue_size,
            setup_.blocks == edition::BlockStyle::black ? setup_.palette.paper : setup_.palette.clues,
            frame::Role::clue};
  }

  const Shaped& shaped(Digit digit, bool bold) {
    Shaped& run = digits_.at(digit)[bold ? 1 : 0];
    const edition::GridStyle& style = setup_.edition.theme.grid;
    if (!run) run = frame::figures(std::to_string(digit), bold ? style.given_font : style.digit_font);
    return run;
  }

  void add(const Shaped& run, frame::Point middle, Length size, frame::Colour colour, frame::Role role) {
    frame_.items.emplace_back(frame::Text{run, centred(*run, ink_, middle, size), size, colour, role});
  }

  void set_cell(Cell cell, bool ringed) {
    const Overlay& overlay = setup_.overlay;
    const frame::Point middle = setup_.corner(cell) + frame::Point{m_.cell / 2, m_.digit_middle};
    const Length size = ringed ? m_.ringed_size : m_.digit_size;
    const Digits struck = at_cell(overlay.struck, cell);
    const Digits pencilled = at_cell(overlay.candidates, cell) | struck;
    if (const Digit given = given_at(setup_.puzzle, cell); given != 0) {
      add(shaped(given, setup_.bold_givens), middle, size, setup_.palette.clues, frame::Role::clue);
    } else if (const Digit entry = at_cell(overlay.entries, cell); entry != 0) {
      add(shaped(entry, false), middle, size, setup_.palette.digits, frame::Role::digit);
    } else if (!pencilled.empty()) {
      const frame::Box marks = set_pencil_marks(cell, pencilled, struck);
      if (ringed) rings_.rectangle(marks.inset(-(m_.gap + m_.ring_line) / 2), m_.gap * 2);
      return;
    }
    if (ringed) rings_.circle(middle, m_.ring_radius);
  }

  // In rows of even length, about the middle of the cell. Returns the box around them.
  frame::Box set_pencil_marks(Cell cell, Digits digits, Digits struck) {
    const int rows = (digits.size() + m_.pencil_columns - 1) / m_.pencil_columns;
    const int columns = (digits.size() + rows - 1) / rows;
    const Length height = m_.pencil_size * ink_.height();
    const Length close = m_.pencil_size * (ink_.width * pencil_pitch_across);
    // Or 1 and 2 would read as twelve.
    const Length apart = std::clamp(m_.body.width() / columns, close, close * 1.5);
    const frame::Point pitch{setup_.overlay.from_afar ? apart : close, height * pencil_pitch_down};
    const frame::Point half{pitch.x * columns / 2, (pitch.y * (rows - 1) + height * 1.15) / 2};
    const Length lowest = (m_.body.top + m_.body.bottom) / 2;
    const Length down = std::min(lowest, std::max(m_.digit_middle, m_.body.top + half.y + m_.gap));
    const frame::Point middle = setup_.corner(cell) + frame::Point{m_.cell / 2, down};
    int index = 0;
    for (const Digit digit : digits) {
      const int row = index / columns;
      const int in_row = std::min(columns, digits.size() - row * columns);
      const frame::Point at =
          middle + frame::Point{pitch.x * (index % columns - (in_row - 1) / 2.0), pitch.y * (row - (rows - 1) / 2.0)};
      add(shaped(digit, false), at, m_.pencil_size, setup_.palette.digits, frame::Role::candidate);
      const frame::Point slant{std::min(pitch.x, close * 1.25) * 0.46, height * -0.52};
      if (struck.has(digit)) strikes_.segment(at - slant, at + slant);
      ++index;
    }
    return {middle.x - half.x, middle.y - half.y, middle.x + half.x, middle.y + half.y};
  }

  const GridSetup& setup_;
  const Measures& m_;
  const FigureInk& ink_;
  std::array<std::array<Shaped, 2>, 17> digits_{};
  frame::Frame frame_;
  frame::Path strikes_;
  frame::Path rings_;
};

}  // namespace

frame::Frame set_figures(const GridSetup& setup) { return Figures(setup).set(); }

}  // namespace cagepress::graphics

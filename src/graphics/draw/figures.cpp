#include <algorithm>
#include <array>

#include "graphics/draw/scene.hpp"
#include "graphics/frame/text.hpp"

namespace cagepress::graphics {
namespace {

using Shaped = std::shared_ptr<const frame::Run>;

template <class Value>
Value at_cell(const std::vector<Value>& values, Cell cell) {
  return values.empty() ? Value{} : values.at(cell);
}

// Centred by its own ink across, and by the font's figures down, so that a row of them shares a baseline.
frame::Point centred(const frame::Run& run, const FigureInk& ink, frame::Point middle, Length size) {
  return {middle.x - size * ((run.ink.left + run.ink.right).pt / 2), middle.y + size * ((ink.above - ink.below) / 2)};
}

class Figures {
 public:
  explicit Figures(const Scene& scene) : scene_(scene), m_(scene.measures), ink_(scene.lettering.digit) {}

  frame::Frame set() {
    frame_.items.reserve(scene_.lettering.clues.size() + scene_.regions.size());
    for (const Clue& clue : scene_.lettering.clues) {
      if (!scene_.clues || !scene_.shows(clue.cell)) continue;
      frame_.items.emplace_back(scene_.puzzle.kind == Kind::kakuro ? run_total(clue) : cage_clue(clue));
    }
    const std::vector<std::uint8_t> ringed = scene_.marked(Mark::ring);
    for (Cell cell = 0; cell < std::ssize(ringed); ++cell) {
      if (scene_.shows(cell) && !scene_.is_block(cell)) set_cell(cell, ringed[cell] != 0);
    }
    frame_.stroke(std::move(strikes_), {m_.cage_line * 1.1, scene_.palette.digits}, frame::Role::candidate);
    frame_.stroke(std::move(rings_), {m_.ring_line, scene_.palette.lines}, frame::Role::highlight);
    return std::move(frame_);
  }

 private:
  frame::Text cage_clue(const Clue& clue) const {
    const Length size = std::min(m_.clue_size, m_.clue_room / clue.run->ink.width().pt);
    const frame::Point offset{m_.edge - size * clue.run->ink.left.pt, m_.edge + size * scene_.lettering.clue.above};
    return {clue.run, scene_.corner(clue.cell) + offset, size, scene_.palette.clues, frame::Role::clue};
  }

  frame::Text run_total(const Clue& clue) const {
    const FigureInk& ink = scene_.lettering.clue;
    // Nearer to the side where its run begins.
    const Length spare = spare_in_triangle(m_, scene_.lettering);
    frame::Point middle{m_.edge + spare * (clue.across ? 0.2 : 0.45) + m_.clue_size * (ink.width / 2),
                        m_.edge + spare * (clue.across ? 0.45 : 0.2) + m_.clue_size * (ink.height() / 2)};
    Length& mirrored = clue.across ? middle.x : middle.y;
    mirrored = m_.cell - mirrored;
    return {clue.run, centred(*clue.run, ink, scene_.corner(clue.cell) + middle, m_.clue_size), m_.clue_size,
            scene_.blocks == edition::Blocks::black ? scene_.palette.paper : scene_.palette.clues, frame::Role::clue};
  }

  const Shaped& shaped(Digit digit, bool bold) {
    Shaped& run = digits_.at(digit)[bold ? 1 : 0];
    const edition::GridStyle& style = scene_.edition.theme.grid;
    if (!run) run = frame::figures(std::to_string(digit), bold ? style.given_font : style.digit_font);
    return run;
  }

  void add(const Shaped& run, frame::Point middle, Length size, frame::Colour colour, frame::Role role) {
    frame_.items.emplace_back(frame::Text{run, centred(*run, ink_, middle, size), size, colour, role});
  }

  void set_cell(Cell cell, bool ringed) {
    const Position& position = scene_.position;
    const frame::Point middle = scene_.corner(cell) + frame::Point{m_.cell / 2, m_.digit_middle};
    const Length size = ringed ? m_.ringed_size : m_.digit_size;
    const Digits struck = at_cell(position.struck, cell);
    const Digits pencilled = at_cell(position.candidates, cell) | struck;
    if (const std::string letter = at_cell(position.letters, cell); !letter.empty()) {
      const Shaped run = frame::figures(letter, scene_.edition.theme.grid.given_font);
      const Length fitting = std::min(size * 0.9, m_.body.width() / run->ink.width().pt);
      add(run, middle, std::max(scene_.edition.smallest_type(), fitting), scene_.palette.digits, frame::Role::label);
    } else if (const Digit given = given_at(scene_.puzzle, cell); given != 0) {
      add(shaped(given, scene_.bold_givens), middle, size, scene_.palette.clues, frame::Role::clue);
    } else if (const Digit entry = at_cell(position.entries, cell); entry != 0) {
      add(shaped(entry, false), middle, size, scene_.palette.digits, frame::Role::digit);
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
    const frame::Point pitch{m_.pencil_size * (ink_.width * pencil_pitch_across), height * pencil_pitch_down};
    const frame::Point half{pitch.x * columns / 2, (pitch.y * (rows - 1) + height * 1.15) / 2};
    const Length lowest = (m_.body.top + m_.body.bottom) / 2;
    const Length down = std::min(lowest, std::max(m_.digit_middle, m_.body.top + half.y + m_.gap));
    const frame::Point middle = scene_.corner(cell) + frame::Point{m_.cell / 2, down};
    int index = 0;
    for (const Digit digit : digits) {
      const int row = index / columns;
      const int in_row = std::min(columns, digits.size() - row * columns);
      const frame::Point at =
          middle + frame::Point{pitch.x * (index % columns - (in_row - 1) / 2.0), pitch.y * (row - (rows - 1) / 2.0)};
      add(shaped(digit, false), at, m_.pencil_size, scene_.palette.digits, frame::Role::candidate);
      const frame::Point slant{pitch.x * 0.46, height * -0.52};
      if (struck.has(digit)) strikes_.segment(at - slant, at + slant);
      ++index;
    }
    return {middle.x - half.x, middle.y - half.y, middle.x + half.x, middle.y + half.y};
  }

  const Scene& scene_;
  const Measures& m_;
  const FigureInk& ink_;
  std::array<std::array<Shaped, 2>, 17> digits_{};
  frame::Frame frame_;
  frame::Path strikes_;
  frame::Path rings_;
};

}  // namespace

frame::Frame set_figures(const Scene& scene) { return Figures(scene).set(); }

}  // namespace cagepress::graphics

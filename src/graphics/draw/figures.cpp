#include <algorithm>
#include <array>

#include "graphics/draw/layers.hpp"
#include "graphics/draw/symbols.hpp"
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
    frame_.items.reserve(setup_.lettering.clues.size() + setup_.cages.size());
    for (const ShapedClue& clue : setup_.lettering.clues) {
      if (!setup_.clues || !setup_.shows(clue.cell)) continue;
      frame_.items.emplace_back(has_runs(setup_.puzzle.kind) ? run_total(clue) : cage_clue(clue));
    }
    const std::vector<std::uint8_t> ringed = setup_.marked(Mark::ring);
    // Givens go first, since each change of font costs a PDF as much as several digits. Symbols may spell a word, so
    // they stay in reading order.
    for (const bool first : {true, false}) {
      for (Cell cell = 0; cell < std::ssize(ringed); ++cell) {
        const bool early = symbols_ || given_at(setup_.puzzle, cell) != 0;
        if (early == first && setup_.shows(cell) && setup_.is_white(cell)) set_cell(cell, ringed[cell] != 0);
      }
    }
    frame_.stroke(std::move(rings_), {m_.ring_line, setup_.marks}, frame::Role::highlight);
    // Strikes lie under their digits, but a picture would hide them.
    frame::Frame struck;
    struck.stroke(std::move(strikes_), strike(), frame::Role::candidate);
    frame_.items.insert(is_pictured() ? frame_.items.end() : frame_.items.begin(), struck.items.begin(),
                        struck.items.end());
    return std::move(frame_);
  }

 private:
  // A press's thinnest line is as heavy as a small digit's, so it is grey where it can be.
  frame::Stroke strike() const {
    const bool grey = setup_.edition.tints() && !setup_.edition.in_colour();
    return {setup_.overlay.from_afar ? m_.ring_line * 0.7 : m_.cage_line,
            grey ? frame::blend(setup_.palette.paper, setup_.marks, 0.62) : setup_.marks};
  }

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

  bool is_pictured() const { return symbols_ && symbols_->sort == SymbolSet::Sort::pictures; }
  int position_of(Digit digit) const { return symbols_ ? symbols_->position_of(digit) : digit - 1; }

  // Presses take no transparency, so on a tint each picture would show its own white ground. A tile makes them match.
  void add_picture(Digit digit, frame::Point middle, Length size) {
    const Palette& palette = setup_.palette;
    if (palette.paper != frame::white || !palette.cells.empty() || !setup_.overlay.highlights.empty()) {
      const Length side = size * picture_in_ems;
      frame_.fill(frame::Path().rectangle(frame::box_at(middle, {}).inset(side / -2), side * 0.14), frame::white);
      size = size * 0.9;
    }
    frame_.items.emplace_back(picture_symbol(position_of(digit), middle, size, setup_.edition));
  }

  void add(Digit digit, bool bold, frame::Point middle, Length size, frame::Colour colour, frame::Role role) {
    if (is_pictured()) return add_picture(digit, middle, size);
    Shaped& run = digits_.at(digit)[bold ? 1 : 0];
    if (!run) run = shaped_digit(digit, bold, setup_.edition);
    frame_.items.emplace_back(frame::Text{run, centred(*run, ink_, middle, size), size, colour, role});
  }

  void set_cell(Cell cell, bool ringed) {
    const Overlay& overlay = setup_.overlay;
    const frame::Point middle = setup_.middle(cell);
    const Length size = ringed ? m_.ringed_size : m_.digit_size;
    const Digits struck = at_cell(overlay.struck, cell);
    if (const Digit given = given_at(setup_.puzzle, cell); given != 0) {
      add(given, setup_.bold_givens, middle, size, setup_.palette.clues, frame::Role::clue);
    } else if (const Digit entry = at_cell(overlay.entries, cell); entry != 0) {
      add(entry, false, middle, size, setup_.palette.digits, frame::Role::digit);
    } else if (!ringed) {
      for (const Digit digit : at_cell(overlay.candidates, cell) | struck) pencil_in(cell, digit, struck.has(digit));
    }
    if (ringed) rings_.circle(middle, m_.ring_radius);
    if (const std::string letter = at_cell(overlay.letters, cell); !letter.empty()) add_letter(cell, letter);
  }

  // In the face of the words that name it, since a theme's figures may have no letters.
  void add_letter(Cell cell, const std::string& letter) {
    const Shaped run = frame::figures(letter, setup_.edition.style(edition::Type::body).family.bold);
    const bool bare = is_bare(setup_.puzzle, setup_.overlay, cell);
    const Length size = bare ? std::max(setup_.edition.smallest_type(), m_.digit_size * 0.8) : m_.letter_size;
    const frame::Point corner{m_.body.right - size * run->ink.right.pt, m_.edge + size * setup_.lettering.clue.above};
    const frame::Point at = bare ? centred(*run, symbols_ ? setup_.lettering.clue : ink_, setup_.middle(cell), size)
                                 : setup_.corner(cell) + corner;
    frame_.items.emplace_back(frame::Text{run, at, size, setup_.marks, frame::Role::digit});
  }

  void pencil_in(Cell cell, Digit digit, bool struck) {
    const int row = position_of(digit) / m_.pencil_columns;
    const int column = position_of(digit) % m_.pencil_columns;
    const frame::Point at =
        setup_.corner(cell) + m_.first_pencil + frame::Point{m_.pencil_pitch.x * column, m_.pencil_pitch.y * row};
    add(digit, false, at, m_.pencil_size, setup_.palette.digits, frame::Role::candidate);
    if (struck) strikes_.segment(at - m_.strike, at + m_.strike);
  }

  const GridSetup& setup_;
  const Measures& m_;
  const FigureInk& ink_;
  const Symbols& symbols_ = setup_.edition.symbols();
  std::array<std::array<Shaped, 2>, largest_sudoku_side + 1> digits_{};
  frame::Frame frame_;
  frame::Path strikes_;
  frame::Path rings_;
};

}  // namespace

bool is_bare(const Puzzle& puzzle, const Overlay& overlay, Cell cell) {
  const auto rings_it = [&](const Highlight& highlight) {
    return highlight.mark == Mark::ring && std::ranges::count(highlight.cells, cell) > 0;
  };
  return given_at(puzzle, cell) == 0 && at_cell(overlay.entries, cell) == 0 &&
         (at_cell(overlay.candidates, cell) | at_cell(overlay.struck, cell)).empty() &&
         std::ranges::none_of(overlay.highlights, rings_it);
}

frame::Box ink_of_figure(const frame::Text& text) {
  const frame::Box& ink = text.run->ink;
  return {text.at.x + ink.left * text.size.pt, text.at.y + ink.top * text.size.pt, text.at.x + ink.right * text.size.pt,
          text.at.y + ink.bottom * text.size.pt};
}

frame::Frame set_figures(const GridSetup& setup) { return Figures(setup).set(); }

}  // namespace cagepress::graphics

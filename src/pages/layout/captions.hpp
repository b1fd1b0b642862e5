#pragma once

#include <array>
#include <cstdint>

#include "graphics/edition/edition.hpp"
#include "graphics/frame/frame.hpp"

namespace cagepress::pages {

/// From the widest to the narrowest.
enum class CaptionForm : std::uint8_t {
  one_line,   ///< Number, level and references, all above the grid.
  two_lines,  ///< The references go under the grid.
  brief,      ///< Shorter references, and no badge.
  narrow,     ///< One thing a line.
};
inline constexpr std::array caption_forms{CaptionForm::one_line, CaptionForm::two_lines, CaptionForm::brief,
                                          CaptionForm::narrow};

/// What a puzzle's caption says. Page 0 is left out.
struct Label {
  int number = 0;
  Kind kind = Kind::sudoku;
  Level level = Level::easy;
  int solution_page = 0;
  int hint_page = 0;
};

/// Each part includes the space between it and the grid.
struct Caption {
  frame::Frame above{};
  frame::Frame below{};
};

struct CaptionStyle {
  CaptionForm form = CaptionForm::one_line;
  bool names_kind = false;  ///< Only where a chapter mixes kinds.
  bool booklet = false;     ///< The solutions are separate.
  Length width{};           ///< A caption is wider if it must be.
};

Caption puzzle_caption(const edition::Edition& edition, const Label& label, const CaptionStyle& style);

/// The least width of this caption, and the height that it adds to its grid, whatever numbers it comes to hold in a
/// book of this many puzzles. The label's page numbers only say which references it has.
Extent puzzle_caption_size(const edition::Edition& edition, Label label, const CaptionStyle& style, int puzzles);

/// The line above an answer: its number and the page of its puzzle, in words if `width` allows.
frame::Frame answer_caption(const edition::Edition& edition, int number, int puzzle_page, Length width);

/// As `puzzle_caption_size`.
Extent answer_caption_size(const edition::Edition& edition, int puzzles);

}  // namespace cagepress::pages

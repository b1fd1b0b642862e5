#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "graphics/frame/frame.hpp"
#include "pages/book/tile.hpp"
#include "recipe/contents.hpp"

namespace cagepress::pages::book {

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

/// The least width of a caption, and the height that it adds to its grid.
using CaptionSize = Extent;

/// The captions of one chapter's puzzles. Sizes allow for the longest numbers, so they hold before pages are numbered.
class Captions {
 public:
  /// `puzzles` is how many the whole book has. The edition must outlive this.
  Captions(const edition::Edition& edition, std::span<const Tile> tiles, int puzzles, recipe::Solutions solutions,
           bool hints);

  CaptionSize size(CaptionForm form) const { return sizes_[static_cast<std::size_t>(form)]; }
  /// Wider than `width` if it must be.
  Caption set(const Label& label, CaptionForm form, Length width) const;

 private:
  frame::Frame level_of(const Label& label, bool badge) const;
  std::vector<frame::Frame> references_of(const Label& label, bool brief) const;

  const edition::Edition* edition_;
  bool separate_;
  bool names_kind_ = false;  // Only where a chapter mixes kinds.
  std::array<CaptionSize, caption_forms.size()> sizes_{};
};

/// The line above an answer: its number and the page of its puzzle, in words if `width` allows.
frame::Frame answer_caption(const edition::Edition& edition, int number, int puzzle_page, Length width);

/// As `Captions::size`, for `answer_caption` in a book of this many puzzles.
CaptionSize answer_caption_size(const edition::Edition& edition, int puzzles);

}  // namespace cagepress::pages::book

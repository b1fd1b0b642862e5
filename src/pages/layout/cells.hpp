#pragma once

#include <fmt/format.h>

#include <string>

#include "graphics/draw/grid.hpp"

namespace cagepress::pages {

/// How much a page can spare for the solver's pencil.
enum class Writing : std::uint8_t {
  cramped,      ///< A worksheet: the least that a child can write in.
  tight,        ///< A book that saves pages: a digit, clear of the clue.
  comfortable,  ///< A book: a digit and a few pencil marks, clear of the clue.
  roomy,        ///< A picture, which has its page to itself.
};

/// A cell big enough to write in. The clues may need a larger one.
inline Length writing_cell(const Puzzle& puzzle, Writing writing, const edition::Edition& edition) {
  if (writing == Writing::cramped) return millimetres(7.5);
  const bool holds_clue = has_walls(puzzle.kind);
  const bool samurai = !puzzle.grids.empty();
  if (writing == Writing::roomy) {
    if (samurai || has_signs(puzzle.kind)) return millimetres(samurai ? 8 : 11);
    return millimetres(has_runs(puzzle.kind) ? 9 : puzzle.rows <= 6 ? 14 : holds_clue ? 11 : 10);
  }
  Length cell = millimetres(holds_clue ? 11 : has_boxes(puzzle.kind) && puzzle.rows < 9 ? 10 : 8.4);
  if (writing == Writing::tight) cell = millimetres(holds_clue ? 8 : samurai ? 6.5 : 7);
  if (edition.theme.design == edition::Design::playful) cell = cell * 1.15;
  return edition.large_print ? cell * (writing == Writing::tight ? 1.5 : 1.7) : cell;
}

/// For refusals: "a 9×9 killer".
inline std::string grid_in_words(const Puzzle& puzzle) {
  return fmt::format("a {}×{} {}", puzzle.cols, puzzle.rows, name_of(family_of(puzzle)));
}

/// For refusals: whether it is the pencil, and not the type, that keeps a puzzle's cells from being any smaller.
inline bool is_limited_by_writing(const Puzzle& puzzle, const edition::Edition& edition) {
  using graphics::Detail;
  return graphics::is_giant(puzzle) && graphics::smallest_cell(puzzle, Detail::puzzle, edition) >
                                           graphics::smallest_cell(puzzle, Detail::entries, edition);
}

}  // namespace cagepress::pages

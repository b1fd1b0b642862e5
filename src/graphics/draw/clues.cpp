#include "graphics/draw/clues.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "graphics/frame/text.hpp"
#include "puzzles/model/rules.hpp"

namespace cagepress::graphics {
namespace {

// Of the widest digit, written `copies` times.
FigureInk ink_of_digits(const frame::Font& font, int copies) {
  thread_local std::map<std::pair<frame::Font, int>, FigureInk> known;
  if (const auto found = known.find({font, copies}); found != known.end()) return found->second;
  if (known.size() > frame::cached_fonts) known.clear();
  FigureInk ink;
  for (char digit = '0'; digit <= '9'; ++digit) ink.include(*frame::figures(std::string(copies, digit), font));
  return known[{font, copies}] = ink;
}

Cell block_before(const Puzzle& puzzle, Cell first, bool across, const std::vector<int>& regions) {
  const Cell block = first - (across ? 1 : puzzle.cols);
  if ((across ? column_of(puzzle, first) : row_of(puzzle, first)) == 0 || regions[block] >= 0) {
    throw Error(
        Failure::unmet,
        fmt::format("the run that starts at {} has no block before it to hold its total", cell_name(puzzle, first)),
        "give the Kakuro a row of blocks at the top and a column of blocks at the left");
  }
  return block;
}

}  // namespace

void FigureInk::include(const frame::Run& run) {
  width = std::max(width, run.ink.width().pt);
  above = std::max(above, -run.ink.top.pt);
  below = std::max(below, run.ink.bottom.pt);
}

Lettering lettering_of(const Puzzle& puzzle, const edition::Edition& edition) {
  const edition::GridStyle& style = edition.theme.grid;
  const FigureInk given = ink_of_digits(style.given_font, 1);
  const FigureInk written = ink_of_digits(style.digit_font, 1);
  Lettering lettering{.clue = ink_of_digits(style.clue_font, 2),
                      .digit = {std::max(given.width, written.width), std::max(given.above, written.above),
                                std::max(given.below, written.below)}};
  const std::vector<int> regions = has_runs(puzzle.kind) ? regions_of(puzzle) : std::vector<int>{};
  std::array<std::optional<std::string>, static_cast<int>(Operation::hidden) + 1> signs;
  lettering.clues.reserve(puzzle.cages.size());
  for (int index = 0; index < std::ssize(puzzle.cages); ++index) {
    const Cage& cage = puzzle.cages[index];
    if (cage.target == 0) continue;
    ShapedClue clue{.cell = *std::min_element(cage.cells.begin(), cage.cells.end())};
    std::string text = std::to_string(cage.target);
    if (has_runs(puzzle.kind)) {
      clue.across = runs_across(puzzle, index);
      clue.cell = block_before(puzzle, clue.cell, clue.across, regions);
    } else if (has_operations(puzzle.kind) && cage.cells.size() > 1) {
      std::optional<std::string>& sign = signs[static_cast<int>(cage.operation)];
      if (!sign) sign = edition.sign(cage.operation);
      text += *sign;
    }
    clue.run = frame::figures(text, style.clue_font);
    lettering.clue.include(*clue.run);
    lettering.clues.push_back(std::move(clue));
  }
  return lettering;
}

void require_whole_cages(const Puzzle& puzzle, const std::vector<int>& regions) {
  if (has_runs(puzzle.kind)) return;
  std::vector<std::uint8_t> reached(regions.size());
  std::vector<Cell> piece;
  for (const Cage& cage : puzzle.cages) {
    piece.clear();
    const auto reach = [&](bool inside, Cell cell) {
      if (!inside || reached[cell] != 0 || regions[cell] != regions[cage.cells.front()]) return;
      reached[cell] = 1;
      piece.push_back(cell);
    };
    reach(true, cage.cells.front());
    for (std::size_t next = 0; next < piece.size();) {
      const Cell cell = piece[next++];
      reach(column_of(puzzle, cell) > 0, cell - 1);
      reach(column_of(puzzle, cell) + 1 < puzzle.cols, cell + 1);
      reach(row_of(puzzle, cell) > 0, cell - puzzle.cols);
      reach(row_of(puzzle, cell) + 1 < puzzle.rows, cell + puzzle.cols);
    }
    if (piece.size() < cage.cells.size()) {
      throw Error(
          Failure::unmet,
          fmt::format("the cage at {} is in separate pieces, so it cannot be drawn", cell_name(puzzle, piece.front())),
          "the cells of a cage must join along their sides");
    }
  }
}

std::vector<int> regions_of(const Puzzle& puzzle) {
  std::vector<int> regions = cage_map(puzzle);
  if (has_runs(puzzle.kind))
    std::ranges::replace_if(
        regions, [](int run) { return run > 0; }, 0);
  return regions;
}

}  // namespace cagepress::graphics

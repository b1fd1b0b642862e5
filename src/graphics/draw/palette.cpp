#include <algorithm>
#include <numeric>
#include <set>
#include <tuple>

#include "graphics/draw/grid.hpp"
#include "puzzles/model/houses.hpp"
#include "puzzles/model/traits.hpp"

namespace cagepress::graphics {
namespace {

using Neighbours = std::vector<std::set<int>>;

// For each cage, those that hold a cell one of `steps` away, in rows down and columns across.
Neighbours cages_beside(const Puzzle& puzzle, std::initializer_list<std::pair<int, int>> steps) {
  const std::vector<int> cages = cage_map(puzzle);
  Neighbours beside(puzzle.cages.size());
  for (Cell cell = 0; cell < cell_count(puzzle); ++cell) {
    for (const auto& [down, across] : steps) {
      const int row = row_of(puzzle, cell) + down;
      const int column = column_of(puzzle, cell) + across;
      if (row >= puzzle.rows || column < 0 || column >= puzzle.cols) continue;
      const int one = cages[cell];
      const int other = cages[row * puzzle.cols + column];
      if (one < 0 || other < 0 || one == other) continue;
      beside[one].insert(other);
      beside[other].insert(one);
    }
  }
  return beside;
}

// Any flat map has a region with at most five neighbours. Setting such a one aside each time gives an order in which
// no cage follows more than five of its own.
std::vector<int> tinting_order(Neighbours beside) {
  std::vector<int> order(beside.size());
  std::iota(order.begin(), order.end(), 0);
  for (auto end = order.end(); end != order.begin(); --end) {
    std::iter_swap(std::ranges::min_element(order.begin(), end, {}, [&](int cage) { return beside[cage].size(); }),
                   end - 1);
    for (const int other : beside[end[-1]]) beside[other].erase(end[-1]);
  }
  return order;
}

// A cage that has every tint beside it stays bare. Otherwise it avoids those at its corners, and evens out their areas.
void tint_cages(const Puzzle& puzzle, const std::vector<frame::Colour>& tints, std::vector<frame::Colour>& cells) {
  const Neighbours sides = cages_beside(puzzle, {{0, 1}, {1, 0}});
  const Neighbours corners = cages_beside(puzzle, {{1, -1}, {1, 1}});
  const std::size_t bare = tints.size();
  std::vector<std::size_t> chosen(puzzle.cages.size(), bare + 1);
  std::vector<std::size_t> area(bare + 1);
  for (const int cage : tinting_order(sides)) {
    const auto cost = [&](std::size_t tint) {
      const auto has_it = [&](int other) { return chosen[other] == tint; };
      return std::tuple(std::ranges::any_of(sides[cage], has_it), tint == bare,
                        std::ranges::any_of(corners[cage], has_it), area[tint]);
    };
    std::size_t best = 0;
    for (std::size_t tint = 1; tint <= bare; ++tint) best = cost(tint) < cost(best) ? tint : best;
    chosen[cage] = best;
    area[best] += puzzle.cages[cage].cells.size();
    if (best == bare) continue;
    for (const Cell cell : puzzle.cages[cage].cells) cells[cell] = tints[best];
  }
}

// Like a chessboard. The givens choose the tint, so that a puzzle and its answer match and a page has several.
void tint_boxes(const Puzzle& puzzle, const std::vector<frame::Colour>& tints, std::vector<frame::Colour>& cells) {
  std::size_t choice = 0;
  for (const int digit : puzzle.givens) choice = (choice * 31 + digit) % 65'521;
  for (Cell cell = 0; cell < cell_count(puzzle); ++cell) {
    if ((row_of(puzzle, cell) / puzzle.box_rows + column_of(puzzle, cell) / puzzle.box_cols) % 2 == 0)
      cells[cell] = tints[choice % tints.size()];
  }
}

}  // namespace

Palette palette_of(const Puzzle& puzzle, const edition::Edition& edition) {
  if (!edition.in_colour()) return {.blocks = frame::tint(edition.theme.grid.block_tint)};
  const edition::PageColours& colours = edition.theme.colours;
  Palette palette{.blocks = colours.blocks, .cells = std::vector(cell_count(puzzle), frame::white)};
  if (has_runs(puzzle.kind)) return palette;
  if (has_cages(puzzle.kind)) {
    tint_cages(puzzle, colours.cages, palette.cells);
  } else if (has_boxes(puzzle.kind)) {
    tint_boxes(puzzle, colours.cages, palette.cells);
  }
  return palette;
}

}  // namespace cagepress::graphics

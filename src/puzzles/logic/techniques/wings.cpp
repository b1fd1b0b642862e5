#include "puzzles/logic/cite.hpp"
#include "puzzles/logic/techniques/finders.hpp"

namespace cagepress::logic {
namespace {

void use_wing(const Board& board, Technique technique, Cell pivot, Cell first, Cell second, Findings& out) {
  const Digits common = board.at(first) & board.at(second);
  const bool in_pivot = technique == Technique::xyz_wing;
  WideCells victims = board.wide_seen_from(first) & board.wide_seen_from(second) & board.wide_open();
  if (in_pivot) victims &= board.wide_seen_from(pivot);
  out.remove(board, victims, common);
  out.conclude(technique, [&](Step& step) {
    for (const Cell pincer : {first, second}) {
      cite_link(step, board, pivot, pincer);
      for (const Marks& victim : step.remove) cite_link(step, board, victim.cell, pincer);
    }
    for (const Marks& victim : step.remove) {
      if (in_pivot) cite_link(step, board, victim.cell, pivot);
    }
    for (const Cell cell : {pivot, first, second}) rely_on_candidates(step, board, cell);
    step.facts = Wing{common.lowest(), {pivot, board.at(pivot)}, {first, board.at(first)}, {second, board.at(second)}};
  });
}

/// `Set` is `Cells` where they fit, and otherwise `WideCells`.
template <class Set, class SeenFrom>
void find_wings_among(const Board& board, const Set& open, SeenFrom seen_from, TechniqueSet allowed, Findings& out) {
  Set pairs;
  Set pivots;
  for (const Cell cell : open) {
    const int size = board.at(cell).size();
    pairs |= Set::of(cell).only_if(size == 2);
    pivots |= Set::of(cell).only_if(size == 2 || size == 3);
  }
  for (const Cell pivot : pivots) {
    const Digits digits = board.at(pivot);
    const Technique technique = digits.size() == 2 ? Technique::xy_wing : Technique::xyz_wing;
    if (!allowed.has(technique)) continue;
    // A cell has at most six houses and a cage.
    std::array<Cell, 7 * largest_sudoku_side> pincers;
    int count = 0;
    for (const Cell cell : pairs& seen_from(pivot)) {
      ++out.work;
      pincers[count] = cell;
      count += static_cast<int>((digits - board.at(cell)).size() == 1);
    }
    // Each pincer lacks one of the pivot's digits. They must lack different ones, and be alike otherwise.
    for (int first = 0; first < count; ++first) {
      for (int second = first + 1; second < count; ++second) {
        const Digits one = board.at(pincers[first]);
        const Digits other = board.at(pincers[second]);
        if ((((one | other) - (one & other)) & digits).size() + (one & other).size() == 3)
          use_wing(board, technique, pivot, pincers[first], pincers[second], out);
      }
    }
  }
}

}  // namespace

// The pivot sees two pincers, xz and yz. If it is x or y, one pincer is z; if it may be z as well, it joins them.
// Either way z is in one of those cells, and so in no cell that sees them all.
void find_wings(const Board& board, const Changes& /*changes*/, TechniqueSet allowed, Findings& out) {
  if (board.is_small())
    return find_wings_among(
        board, board.open(), [&](Cell cell) { return board.seen_from(cell); }, allowed, out);
  find_wings_among(
      board, board.wide_open(), [&](Cell cell) { return board.wide_seen_from(cell); }, allowed, out);
}

}  // namespace cagepress::logic

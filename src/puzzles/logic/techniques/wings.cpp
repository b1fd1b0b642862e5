#include "puzzles/logic/cite.hpp"
#include "puzzles/logic/techniques/finders.hpp"

namespace cagepress::logic {
namespace {

void try_wing(const Board& board, Technique technique, Cell pivot, Cell first, Cell second, Findings& out) {
  const Digits common = board.at(first) & board.at(second);
  if (!common.single() || (board.at(first) | board.at(second)) != (board.at(pivot) | common)) return;
  const bool in_pivot = board.at(pivot).meets(common);
  if (in_pivot != (technique == Technique::xyz_wing)) return;
  Cells victims = board.seen_from(first) & board.seen_from(second) & board.open();
  if (in_pivot) victims &= board.seen_from(pivot);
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

}  // namespace

// The pivot sees two pincers, xz and yz. If it is x or y, one pincer is z; if it may be z as well, it joins them.
// Either way z is in one of those cells, and so in no cell that sees them all.
void find_wings(const Board& board, const Changes& /*changes*/, TechniqueSet allowed, Findings& out) {
  Cells pairs;
  for (const Cell cell : board.open()) {
    if (board.at(cell).size() == 2) pairs.add(cell);
  }
  for (const Cell pivot : board.open()) {
    const Technique technique = pairs.has(pivot) ? Technique::xy_wing : Technique::xyz_wing;
    if (board.at(pivot).size() > 3 || !allowed.has(technique)) continue;
    Cells pincers = pairs & board.seen_from(pivot);
    out.work += pincers.size();
    for (const Cell first : pincers) {
      pincers -= Cells::of(first);
      if (!board.at(first).meets(board.at(pivot))) continue;
      for (const Cell second : pincers) try_wing(board, technique, pivot, first, second, out);
    }
  }
}

}  // namespace cagepress::logic
